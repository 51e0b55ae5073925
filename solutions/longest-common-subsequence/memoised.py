# Equal letters are paired. Of two that differ, at least one goes unused.
from functools import cache


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        @cache
        def longest(at1: int, at2: int) -> int:
            if at1 == len(text1) or at2 == len(text2):
                return 0
            if text1[at1] == text2[at2]:
                return 1 + longest(at1 + 1, at2 + 1)
            return max(longest(at1 + 1, at2), longest(at1, at2 + 1))

        return longest(0, 0)
