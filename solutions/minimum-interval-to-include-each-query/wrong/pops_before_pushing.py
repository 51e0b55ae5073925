# verdict: wrong-answer
# Drops ended intervals before it adds the new ones, some of which have ended too.
class Solution:
    def minInterval(self, intervals, queries):
        coming, begun, sizes = sorted(intervals, reverse=True), [], {}
        for query in sorted(set(queries)):
            while begun and begun[0][1] < query:
                heappop(begun)
            while coming and coming[-1][0] <= query:
                left, right = coming.pop()
                heappush(begun, (right - left + 1, right))
            sizes[query] = begun[0][0] if begun else -1
        return [sizes[query] for query in queries]
