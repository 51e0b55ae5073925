# verdict: wrong-answer
# Merges an interval only with the one before it in the list, though two that overlap may stand far
# apart.
class Solution:
    def merge(self, intervals):
        merged = []
        for start, end in intervals:
            if merged and start <= merged[-1][1] and merged[-1][0] <= end:
                merged[-1] = [min(merged[-1][0], start), max(merged[-1][1], end)]
            else:
                merged.append([start, end])
        return merged
