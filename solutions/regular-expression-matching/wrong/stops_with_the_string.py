# verdict: wrong-answer
# Gives up at the end of s, though the rest of the pattern may match nothing.
class Solution:
    def isMatch(self, s, p):
        @cache
        def matches(at, place):
            if at == len(s) or place == len(p):
                return at == len(s) and place == len(p)
            fits = p[place] in (s[at], ".")
            if p[place + 1 : place + 2] == "*":
                return matches(at, place + 2) or fits and matches(at + 1, place)
            return fits and matches(at + 1, place + 1)

        return matches(0, 0)
