# Does the rest of the pattern match the rest of the string? A starred symbol
# is skipped, or takes one letter and stays. Each pair of positions is decided
# only once.
from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(at: int, place: int) -> bool:
            if place == len(p):
                return at == len(s)
            fits = at < len(s) and p[place] in (s[at], ".")
            if p.startswith("*", place + 1):
                if matches(at, place + 2):
                    return True
                return fits and matches(at + 1, place)
            return fits and matches(at + 1, place + 1)

        return matches(0, 0)
