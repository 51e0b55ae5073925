# A window costs its length less the count of its commonest letter. Shrink it
# whenever that is more than k.
from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: dict[str, int] = defaultdict(int)
        left = longest = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            while right - left + 1 - max(counts.values()) > k:
                counts[s[left]] -= 1
                left += 1
            longest = max(longest, right - left + 1)
        return longest
