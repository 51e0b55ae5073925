# The window never holds a repeat. When one arrives, the left edge jumps past
# the earlier copy.
class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        left = longest = 0
        for right, character in enumerate(s):
            if character in last_seen:
                # A copy before the window must not pull the edge back.
                left = max(left, last_seen[character] + 1)
            last_seen[character] = right
            longest = max(longest, right - left + 1)
        return longest
