# One group must make half of the total, so track the sums that can be made.
# They are updated from high to low, so that no number is used twice.
class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, remainder = divmod(sum(nums), 2)
        if remainder:
            return False
        can_make = [True] + [False] * half
        for num in nums:
            for target in range(half, num - 1, -1):
                if can_make[target - num]:
                    can_make[target] = True
        return can_make[half]
