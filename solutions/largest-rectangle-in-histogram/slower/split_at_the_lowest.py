# Each range is read for its lowest bar, which may split off only itself.
class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        largest, ranges = 0, [heights]
        while ranges:
            bars = ranges.pop()
            if bars:
                lowest = bars.index(min(bars))
                largest = max(largest, bars[lowest] * len(bars))
                ranges += [bars[:lowest], bars[lowest + 1 :]]
        return largest
