# verdict: wrong-answer
# Lets a star take every letter that it can, and never gives one back.
class Solution:
    def isMatch(self, s, p):
        at = place = 0
        while place < len(p):
            if p[place + 1 : place + 2] == "*":
                while at < len(s) and p[place] in (s[at], "."):
                    at += 1
                place += 2
            elif at < len(s) and p[place] in (s[at], "."):
                at, place = at + 1, place + 1
            else:
                return False
        return at == len(s)
