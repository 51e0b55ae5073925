# A stretch costs its length less the count of its commonest letter. Extend one
# from each position until it costs too much.
from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        longest = 0
        for start in range(len(s)):
            counts: dict[str, int] = defaultdict(int)
            highest = 0
            for end in range(start, len(s)):
                counts[s[end]] += 1
                highest = max(highest, counts[s[end]])
                if end - start + 1 - highest > k:
                    break
                longest = max(longest, end - start + 1)
        return longest
