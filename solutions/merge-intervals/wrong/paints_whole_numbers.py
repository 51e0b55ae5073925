# verdict: wrong-answer
# Joins intervals that cover neighbouring whole numbers, though [1,2] and [3,4] share no point.
class Solution:
    def merge(self, intervals):
        merged = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1] + 1:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
