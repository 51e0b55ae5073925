# verdict: wrong-answer
# Makes a starred letter match at least once, though it may match no times at all.
class Solution:
    def isMatch(self, s, p):
        @cache
        def matches(at, place):
            if at == len(s) or place == len(p):
                return at == len(s) and place == len(p)
            if p[place] not in (s[at], "."):
                return False
            if p[place + 1 : place + 2] == "*":
                return matches(at + 1, place) or matches(at + 1, place + 2)
            return matches(at + 1, place + 1)

        return matches(0, 0)
