# verdict: runtime-error
# Has no bucket for a count of n, which a list of equal values needs.
class Solution:
    def topKFrequent(self, nums, k):
        with_count = [[] for _ in nums]
        for value, count in Counter(nums).items():
            with_count[count].append(value)
        return [value for bucket in reversed(with_count) for value in bucket][:k]
