# Each query goes through the intervals, from the smallest up, until one holds it.
class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        intervals.sort(key=lambda pair: pair[1] - pair[0])
        return [
            next((right - left + 1 for left, right in intervals if left <= query <= right), -1)
            for query in queries
        ]
