# The sums are in a list, which `in` reads from the start.
class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, remainder = divmod(sum(nums), 2)
        if remainder:
            return False
        sums = [0]
        for num in nums:
            sums += [old + num for old in sums if old + num <= half and old + num not in sums]
        return half in sums
