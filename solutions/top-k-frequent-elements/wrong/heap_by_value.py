# verdict: wrong-answer
# Returns the k largest values, and not the k that occur most often.
class Solution:
    def topKFrequent(self, nums, k):
        best = []
        for value, count in Counter(nums).items():
            heappush(best, (value, count))
            if len(best) > k:
                heappop(best)
        return [value for value, _ in best]
