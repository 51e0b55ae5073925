# verdict: wrong-answer
# Sorts the queries, and never puts the answers back in their first order.
class Solution:
    def minInterval(self, intervals, queries):
        coming, begun, sizes = sorted(intervals, reverse=True), [], []
        for query in sorted(queries):
            while coming and coming[-1][0] <= query:
                left, right = coming.pop()
                heappush(begun, (right - left + 1, right))
            while begun and begun[0][1] < query:
                heappop(begun)
            sizes.append(begun[0][0] if begun else -1)
        return sizes
