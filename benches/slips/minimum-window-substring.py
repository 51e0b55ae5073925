from collections import Counter, defaultdict


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        want = Counter(t)
        window = defaultdict(int)
        required = len(t)
        formed = 0
        best_len, best_start = len(s) + 1, 0
        left = 0

        for right, c in enumerate(s):
            window[c] += 1
            if c in want and window[c] == want[c]:
                formed += 1

            while formed == required:
                if right - left + 1 < best_len:
                    best_len = right - left + 1
                    best_start = left
                out = s[left]
                window[out] -= 1
                if out in want and window[out] < want[out]:
                    formed -= 1
                left += 1

        if best_len > len(s):
            return ""
        return s[best_start:best_start + best_len]
