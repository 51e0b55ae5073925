# The letters of the window are counted from scratch at each step.
from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        left = 0
        for right in range(1, len(s) + 1):
            if right - left - max(Counter(s[left:right]).values()) > k:
                left += 1
        return len(s) - left
