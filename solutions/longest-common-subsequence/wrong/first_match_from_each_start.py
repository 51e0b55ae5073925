# verdict: wrong-answer
# Pairs each letter with its next match, from every start in text1, though skipping a later letter
# may allow more.
class Solution:
    def longestCommonSubsequence(self, text1, text2):
        longest = 0
        for first in range(len(text1)):
            start = length = 0
            for letter in text1[first:]:
                found = text2.find(letter, start)
                if found >= 0:
                    start, length = found + 1, length + 1
            longest = max(longest, length)
        return longest
