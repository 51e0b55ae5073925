# verdict: wrong-answer
# Takes the interval that starts last among those that hold the query, which need not be the
# smallest.
class Solution:
    def minInterval(self, intervals, queries):
        coming, begun, sizes = sorted(intervals, key=lambda it: (-it[0], it[1])), [], {}
        for query in sorted(set(queries)):
            while coming and coming[-1][0] <= query:
                begun.append(coming.pop())
            while begun and begun[-1][1] < query:
                begun.pop()
            sizes[query] = begun[-1][1] - begun[-1][0] + 1 if begun else -1
        return [sizes[query] for query in queries]
