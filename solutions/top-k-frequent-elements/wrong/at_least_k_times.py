# verdict: wrong-answer
# Returns the values that occur at least k times, and not the k that occur most often.
class Solution:
    def topKFrequent(self, nums, k):
        return [value for value, times in Counter(nums).items() if times >= k]
