# verdict: wrong-answer
# Compares each interval with the previous one alone, though an earlier, longer one may still reach
# it.
class Solution:
    def merge(self, intervals):
        merged, previous_end = [], -1
        for start, end in sorted(intervals):
            if start <= previous_end:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
            previous_end = end
        return merged
