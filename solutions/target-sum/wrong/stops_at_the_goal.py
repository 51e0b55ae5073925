# verdict: wrong-answer
# Counts one way as soon as the subset is full, though later zeros could join it.
class Solution:
    def findTargetSumWays(self, nums, target):
        @cache
        def ways(at, left):
            if left == 0:
                return 1
            if left < 0 or at == len(nums):
                return 0
            return ways(at + 1, left) + ways(at + 1, left - nums[at])

        doubled = sum(nums) + target
        return 0 if doubled % 2 else ways(0, doubled // 2)
