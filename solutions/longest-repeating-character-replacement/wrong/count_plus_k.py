# verdict: wrong-answer
# Adds k to the count of the commonest letter, though its copies may lie too far apart to be joined.
class Solution:
    def characterReplacement(self, s, k):
        return min(len(s), k + max(Counter(s).values()))
