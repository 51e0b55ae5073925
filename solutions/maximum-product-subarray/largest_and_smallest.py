# A negative number turns the smallest product into the largest. So carry both,
# for the subarrays that end at the current number.
class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        largest, smallest = 1, 1
        for num in nums:
            candidates = num, num * largest, num * smallest
            largest, smallest = max(candidates), min(candidates)
            best = max(best, largest)
        return best
