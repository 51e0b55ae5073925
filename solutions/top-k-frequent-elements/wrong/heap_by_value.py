# verdict: wrong-answer
# Puts the value first in each pair, so the heap ignores the counts.
class Solution:
    def topKFrequent(self, nums, k):
        best = []
        for value, count in Counter(nums).items():
            heappush(best, (value, count))
            if len(best) > k:
                heappop(best)
        return [value for value, _ in best]
