# verdict: wrong-answer
# On a repeat, throws the whole window away, and not only the part up to the copy.
class Solution:
    def lengthOfLongestSubstring(self, s):
        seen, longest = set(), 0
        for character in s:
            if character in seen:
                seen.clear()
            seen.add(character)
            longest = max(longest, len(seen))
        return longest
