# verdict: wrong-answer
# Goes towards the smaller neighbour of the middle, though both sorted parts fall to the left.
class Solution:
    def findMin(self, nums):
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] > nums[middle + 1]:
                low = middle + 1
            else:
                high = middle
        return nums[low]
