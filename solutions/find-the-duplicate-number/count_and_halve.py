# If more than `middle` numbers are at most `middle`, two of them are equal.
# If not, the repeated value is larger.
class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        low, high = 1, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if sum(number <= middle for number in nums) > middle:
                high = middle
            else:
                low = middle + 1
        return low
