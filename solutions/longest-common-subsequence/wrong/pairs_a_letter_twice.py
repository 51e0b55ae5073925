# verdict: wrong-answer
# On a match, adds 1 to the larger neighbour, which may have used the letter.
class Solution:
    def longestCommonSubsequence(self, text1, text2):
        row = [0] * (len(text2) + 1)
        for letter in text1:
            for at, other in enumerate(text2):
                row[at + 1] = max(row[at + 1], row[at]) + (letter == other)
        return row[-1]
