# verdict: wrong-answer
# Skips a value equal to its neighbour, though swapping has left the tail no longer sorted.
from typing import List


class Solution:
    def permuteUnique(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        result = []

        def place(start):
            if start == len(nums):
                result.append(nums[:])
                return
            for i in range(start, len(nums)):
                if i > start and nums[i] in (nums[start], nums[i - 1]):
                    continue
                nums[start], nums[i] = nums[i], nums[start]
                place(start + 1)
                nums[start], nums[i] = nums[i], nums[start]

        place(0)
        return result
