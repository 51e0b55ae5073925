# verdict: wrong-answer
# Cuts off the shortest word that fits, and never goes back.
class Solution:
    def wordBreak(self, s, wordDict):
        words, piece = set(wordDict), ""
        for letter in s:
            piece += letter
            if piece in words:
                piece = ""
        return not piece
