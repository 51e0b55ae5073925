# longest[row][column] is the answer for the first `row` letters of text1 and
# the first `column` of text2. Equal last letters are paired; otherwise one of
# the two is dropped.
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        longest = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for row in range(1, len(text1) + 1):
            for column in range(1, len(text2) + 1):
                if text1[row - 1] == text2[column - 1]:
                    longest[row][column] = longest[row - 1][column - 1] + 1
                else:
                    above, left = longest[row - 1][column], longest[row][column - 1]
                    longest[row][column] = max(above, left)
        return longest[-1][-1]
