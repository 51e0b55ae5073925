# Equal letters cost nothing. At two that differ, try each of the three edits.
from functools import cache


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        @cache
        def distance(at1: int, at2: int) -> int:
            if at1 == len(word1):
                return len(word2) - at2
            if at2 == len(word2):
                return len(word1) - at1
            if word1[at1] == word2[at2]:
                return distance(at1 + 1, at2 + 1)
            replace = distance(at1 + 1, at2 + 1)
            delete = distance(at1 + 1, at2)
            insert = distance(at1, at2 + 1)
            return 1 + min(replace, delete, insert)

        return distance(0, 0)
