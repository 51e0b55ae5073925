# verdict: wrong-answer
# Sorts by end, so a long interval joins only the last of those that it reaches back over.
class Solution:
    def merge(self, intervals):
        merged = []
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if merged and start <= merged[-1][1]:
                merged[-1] = [min(merged[-1][0], start), end]
            else:
                merged.append([start, end])
        return merged
