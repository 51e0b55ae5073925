# verdict: wrong-answer
# Counts the letters that both strings have, and ignores their order.
class Solution:
    def longestCommonSubsequence(self, text1, text2):
        return sum((Counter(text1) & Counter(text2)).values())
