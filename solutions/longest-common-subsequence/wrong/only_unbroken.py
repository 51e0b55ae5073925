# verdict: wrong-answer
# Finds the longest unbroken stretch that both share, though a subsequence may skip letters.
class Solution:
    def longestCommonSubsequence(self, text1, text2):
        row, longest = [0] * (len(text2) + 1), 0
        for letter in text1:
            row = [0] + [run + 1 if letter == other else 0 for run, other in zip(row, text2)]
            longest = max(longest, max(row))
        return longest
