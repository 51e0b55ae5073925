# Grow the window until no letter of t is missing, then shrink it until one is.
from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)  # below zero where the window has copies to spare
        missing, left = len(t), 0
        best_start, best_length = 0, len(s) + 1
        for right, letter in enumerate(s):
            if needed[letter] > 0:
                missing -= 1
            needed[letter] -= 1
            while missing == 0:
                if right - left + 1 < best_length:
                    best_start, best_length = left, right - left + 1
                needed[s[left]] += 1
                if needed[s[left]] > 0:
                    missing += 1
                left += 1
        if best_length > len(s):
            return ""
        return s[best_start : best_start + best_length]
