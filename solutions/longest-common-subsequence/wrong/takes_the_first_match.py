# verdict: wrong-answer
# Pairs each letter with its next match, however much of text2 that skips.
class Solution:
    def longestCommonSubsequence(self, text1, text2):
        start = length = 0
        for letter in text1:
            found = text2.find(letter, start)
            if found >= 0:
                start, length = found + 1, length + 1
        return length
