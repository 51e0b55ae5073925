# verdict: wrong-answer
# Counts equal numbers once, though each copy has a place of its own.
class Solution:
    def findKthLargest(self, nums, k):
        return nlargest(k, set(nums))[-1]
