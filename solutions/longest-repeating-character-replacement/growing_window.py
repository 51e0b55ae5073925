# A window costs its length less the count of its commonest letter. Only a new
# highest count can afford a longer one, so until then the window just slides.
from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: dict[str, int] = defaultdict(int)
        left = highest = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            highest = max(highest, counts[letter])
            if right - left + 1 - highest > k:
                counts[s[left]] -= 1
                left += 1
        return len(s) - left
