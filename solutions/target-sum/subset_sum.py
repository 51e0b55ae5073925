# If the numbers with a plus add up to p, the result is p - (total - p). So
# count the subsets whose sum is (total + target) / 2. Going down through the
# sums uses each number at most once.
class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        total = sum(nums)
        if abs(target) > total or (total + target) % 2 != 0:
            return 0
        goal = (total + target) // 2
        ways = [1] + [0] * goal
        for number in nums:
            for part in range(goal, number - 1, -1):
                ways[part] += ways[part - number]
        return ways[goal]
