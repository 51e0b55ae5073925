# At each place, a star loops over every number of letters that it could take.
from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(at: int, place: int) -> bool:
            if place == len(p):
                return at == len(s)
            if not p.startswith("*", place + 1):
                return at < len(s) and p[place] in (s[at], ".") and matches(at + 1, place + 1)
            while not matches(at, place + 2):
                if at == len(s) or p[place] not in (s[at], "."):
                    return False
                at += 1
            return True

        return matches(0, 0)
