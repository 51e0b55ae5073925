# A row holds the answers for one prefix of text1 and every prefix of text2.
# Equal last letters are paired; otherwise one of the two is dropped.
class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        for letter in text1:
            row = [0]
            for at, other in enumerate(text2):
                if letter == other:
                    row.append(above[at] + 1)
                else:
                    row.append(max(above[at + 1], row[at]))
            above = row
        return above[-1]
