# verdict: wrong-answer
# Lets the lengths that are left choose the edit at a mismatch, though any of the three may be best.
class Solution:
    def minDistance(self, word1, word2):
        i = j = edits = 0
        while i < len(word1) and j < len(word2):
            spare = (len(word1) - i) - (len(word2) - j)
            if word1[i] == word2[j]:
                i, j = i + 1, j + 1
            else:
                i, j, edits = i + (spare >= 0), j + (spare <= 0), edits + 1
        return edits + len(word1) - i + len(word2) - j
