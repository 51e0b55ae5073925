# Two strings are orders of each other if their letter counts agree. Count each
# window from scratch.
from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, width = Counter(s1), len(s1)
        starts = range(len(s2) - width + 1)
        return any(Counter(s2[at : at + width]) == wanted for at in starts)
