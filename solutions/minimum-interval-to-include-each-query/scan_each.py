# For each query, look at every interval.
class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        def smallest(query: int) -> int:
            found = (pair for pair in intervals if pair[0] <= query <= pair[1])
            return min((right - left + 1 for left, right in found), default=-1)

        return [smallest(query) for query in queries]
