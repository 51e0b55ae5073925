# From each position, tick off the letters of t until none is missing.
from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = Counter(t)
        best_start, best_length = 0, len(s) + 1
        for start in range(len(s)):
            needed, missing = wanted.copy(), len(t)
            for end in range(start, len(s)):
                if needed[s[end]] > 0:
                    needed[s[end]] -= 1
                    missing -= 1
                if missing == 0:
                    if end - start + 1 < best_length:
                        best_start, best_length = start, end - start + 1
                    break
        if best_length > len(s):
            return ""
        return s[best_start : best_start + best_length]
