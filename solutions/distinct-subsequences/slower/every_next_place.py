# Each pair of positions loops over all the later letters of s.
from functools import cache


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def ways(read: int, spelt: int) -> int:
            if spelt == len(t):
                return 1
            count = 0
            for at in range(read, len(s)):
                if s[at] == t[spelt]:
                    count += ways(at + 1, spelt + 1)
            return count

        return ways(0, 0)
