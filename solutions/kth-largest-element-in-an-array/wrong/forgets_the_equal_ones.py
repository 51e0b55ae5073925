# verdict: runtime-error
# Passes over the pivot as one number, however often it is there.
class Solution:
    def findKthLargest(self, nums, k):
        pivot = nums[len(nums) // 2]
        larger = [num for num in nums if num > pivot]
        smaller = [num for num in nums if num < pivot]
        if k <= len(larger):
            return self.findKthLargest(larger, k)
        if k > len(nums) - len(smaller):
            return self.findKthLargest(smaller, k - len(larger) - 1)
        return pivot
