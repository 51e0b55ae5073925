# verdict: wrong-answer
# Compares the words place by place, though one insertion or deletion can bring the rest into line.
class Solution:
    def minDistance(self, word1, word2):
        return sum(a != b for a, b in zip_longest(word1, word2))
