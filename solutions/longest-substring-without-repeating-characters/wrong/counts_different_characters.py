# verdict: wrong-answer
# Counts the different characters of the whole string, though they must stand in one unbroken run.
class Solution:
    def lengthOfLongestSubstring(self, s):
        return len(set(s))
