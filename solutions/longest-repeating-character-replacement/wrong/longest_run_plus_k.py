# verdict: wrong-answer
# Adds k to the longest run that is there already, though changes can also join several runs.
class Solution:
    def characterReplacement(self, s, k):
        return min(len(s), k + max(len(list(run)) for _, run in groupby(s)))
