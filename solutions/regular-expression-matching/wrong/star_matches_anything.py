# verdict: wrong-answer
# Lets a star stand for any run of letters, as in a file name, though it only repeats what comes
# before it.
class Solution:
    def isMatch(self, s, p):
        @cache
        def matches(at, place):
            if place == len(p):
                return at == len(s)
            if p[place] == "*":
                return matches(at, place + 1) or at < len(s) and matches(at + 1, place)
            return at < len(s) and p[place] in (s[at], ".") and matches(at + 1, place + 1)

        return matches(0, 0)
