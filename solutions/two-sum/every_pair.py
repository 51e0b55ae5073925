# Try each element with all that come after it.
class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        for first in range(len(nums)):
            partner = target - nums[first]
            for second in range(first + 1, len(nums)):
                if nums[second] == partner:
                    return [first, second]
        return []
