# verdict: wrong-answer
# Multiplies the best choice of numbers from anywhere, though a subarray must be unbroken.
class Solution:
    def maxProduct(self, nums):
        largest = smallest = nums[0]
        for num in nums[1:]:
            options = largest, smallest, num, largest * num, smallest * num
            largest, smallest = min(max(options), 2**31 - 1), max(min(options), -(2**31))
        return largest
