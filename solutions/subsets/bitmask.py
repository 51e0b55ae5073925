# Bit i of a mask says whether to keep nums[i]. Counting from 0 to 2^n - 1
# meets every mask once, and so every subset.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            [num for i, num in enumerate(nums) if mask >> i & 1] for mask in range(1 << len(nums))
        ]
