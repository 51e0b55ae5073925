# The letters of the window are counted from scratch at each step.
from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, best, left = Counter(t), "", 0

        def covers(window: str) -> bool:
            counts = Counter(window)
            return all(counts[letter] >= count for letter, count in wanted.items())

        for right in range(1, len(s) + 1):
            while covers(s[left:right]):
                if not best or right - left < len(best):
                    best = s[left:right]
                left += 1
        return best
