# verdict: wrong-answer
# Finds the kth largest of the different values.
class Solution:
    def findKthLargest(self, nums, k):
        return nlargest(k, set(nums))[-1]
