# matches[at][place] says whether p from `place` on matches s from `at` on.
# The column of a star is filled too, but no match ever starts from it.
class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matches = [[False] * (len(p) + 1) for _ in range(len(s) + 1)]
        matches[len(s)][len(p)] = True
        for at in reversed(range(len(s) + 1)):
            for place in reversed(range(len(p))):
                fits = at < len(s) and p[place] in (s[at], ".")
                if p.startswith("*", place + 1):
                    takes = fits and matches[at + 1][place]
                    matches[at][place] = takes or matches[at][place + 2]
                else:
                    matches[at][place] = fits and matches[at + 1][place + 1]
        return matches[0][0]
