# can_make[count][target] says whether some of the first `count` numbers add up
# to the target. The last of those numbers is either left or taken.
class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        half, remainder = divmod(sum(nums), 2)
        if remainder:
            return False
        can_make = [[False] * (half + 1) for _ in range(len(nums) + 1)]
        can_make[0][0] = True
        for count, num in enumerate(nums, start=1):
            for target in range(half + 1):
                by_leaving = can_make[count - 1][target]
                by_taking = target >= num and can_make[count - 1][target - num]
                can_make[count][target] = by_leaving or by_taking
        return can_make[-1][half]
