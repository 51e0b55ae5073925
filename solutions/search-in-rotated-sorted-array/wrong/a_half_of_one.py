# verdict: wrong-answer
# Tests with <, so a left half of one number is taken to hold the drop.
class Solution:
    def search(self, nums, target):
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[low] < nums[middle]:
                go_left = nums[low] <= target < nums[middle]
            else:
                go_left = not nums[middle] < target <= nums[high]
            low, high = (low, middle - 1) if go_left else (middle + 1, high)
        return -1
