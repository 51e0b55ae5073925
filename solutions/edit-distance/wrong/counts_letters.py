# verdict: wrong-answer
# Counts the letters that one word has and the other lacks, and ignores their order.
class Solution:
    def minDistance(self, word1, word2):
        shared = Counter(word1) & Counter(word2)
        return max(len(word1), len(word2)) - sum(shared.values())
