# verdict: wrong-answer
# Rules out the middle on going left, though it may be the smallest.
class Solution:
    def findMin(self, nums):
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] > nums[high]:
                low = middle + 1
            else:
                high = middle - 1
        return nums[low]
