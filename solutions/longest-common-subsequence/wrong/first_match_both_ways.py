# verdict: wrong-answer
# Pairs each letter with its next match, from either string in turn, though skipping a letter may
# allow more.
class Solution:
    def longestCommonSubsequence(self, text1, text2):
        def pair(first, second):
            start = length = 0
            for letter in first:
                found = second.find(letter, start)
                if found >= 0:
                    start, length = found + 1, length + 1
            return length

        return max(pair(text1, text2), pair(text2, text1))
