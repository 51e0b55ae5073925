# verdict: wrong-answer
# Moves the left edge to an earlier copy even when that is before the window.
class Solution:
    def lengthOfLongestSubstring(self, s):
        last_seen, left, longest = {}, 0, 0
        for right, character in enumerate(s):
            if character in last_seen:
                left = last_seen[character] + 1
            last_seen[character] = right
            longest = max(longest, right - left + 1)
        return longest
