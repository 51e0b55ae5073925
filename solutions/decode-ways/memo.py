# The first code has one digit or two, and cannot begin with 0. The count from
# each place is remembered.
from functools import cache


class Solution:
    def numDecodings(self, s: str) -> int:
        @cache
        def ways_from(start: int) -> int:
            if start == len(s):
                return 1
            if s[start] == "0":
                return 0
            ways = ways_from(start + 1)
            if start + 2 <= len(s) and int(s[start : start + 2]) <= 26:
                ways += ways_from(start + 2)
            return ways

        return ways_from(0)
