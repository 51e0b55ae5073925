# verdict: wrong-answer
# Merges each interval into the first one that it overlaps, though it may bridge several.
class Solution:
    def merge(self, intervals):
        merged = []
        for start, end in intervals:
            for other in merged:
                if start <= other[1] and other[0] <= end:
                    other[:] = min(other[0], start), max(other[1], end)
                    break
            else:
                merged.append([start, end])
        return merged
