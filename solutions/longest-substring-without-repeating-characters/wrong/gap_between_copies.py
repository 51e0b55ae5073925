# verdict: wrong-answer
# Measures the widest gap between two copies of a character, though another may repeat inside it.
class Solution:
    def lengthOfLongestSubstring(self, s):
        last_seen, longest = {}, 0
        for at, character in enumerate(s):
            longest = max(longest, at - last_seen.get(character, -1))
            last_seen[character] = at
        return longest
