# verdict: wrong-answer
# Goes right whenever the left half is in order, even if the whole range is.
class Solution:
    def findMin(self, nums):
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] >= nums[low]:
                low = middle + 1
            else:
                high = middle
        return nums[low]
