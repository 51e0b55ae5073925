# Give each number a plus and then a minus, and count the totals that match.
class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        def ways(at: int, total: int) -> int:
            if at == len(nums):
                return int(total == target)
            number = nums[at]
            return ways(at + 1, total + number) + ways(at + 1, total - number)

        return ways(0, 0)
