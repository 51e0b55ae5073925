# verdict: wrong-answer
# Takes the interval that ends first among those that hold the query, which need not be the
# smallest.
class Solution:
    def minInterval(self, intervals, queries):
        coming, begun, sizes = sorted(intervals, reverse=True), [], {}
        for query in sorted(set(queries)):
            while coming and coming[-1][0] <= query:
                left, right = coming.pop()
                heappush(begun, (right, right - left + 1))
            while begun and begun[0][0] < query:
                heappop(begun)
            sizes[query] = begun[0][1] if begun else -1
        return [sizes[query] for query in queries]
