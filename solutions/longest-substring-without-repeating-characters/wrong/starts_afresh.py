# verdict: wrong-answer
# Throws the whole window away at a repeat, though the part after the first copy is still good.
class Solution:
    def lengthOfLongestSubstring(self, s):
        seen, longest = set(), 0
        for character in s:
            if character in seen:
                seen.clear()
            seen.add(character)
            longest = max(longest, len(seen))
        return longest
