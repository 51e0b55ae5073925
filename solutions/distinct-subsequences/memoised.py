# A letter of s can always be skipped. If it matches, it can also be kept.
from functools import cache


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        @cache
        def ways(read: int, spelt: int) -> int:
            if spelt == len(t):
                return 1
            if read == len(s):
                return 0
            count = ways(read + 1, spelt)
            if s[read] == t[spelt]:
                count += ways(read + 1, spelt + 1)
            return count

        return ways(0, 0)
