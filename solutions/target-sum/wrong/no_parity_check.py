# verdict: wrong-answer
# Rounds an odd sum + target down, and so counts the ways to another target.
class Solution:
    def findTargetSumWays(self, nums, target):
        if abs(target) > sum(nums):
            return 0
        goal = (sum(nums) + target) // 2
        ways = [1] + [0] * goal
        for number in nums:
            for part in range(goal, number - 1, -1):
                ways[part] += ways[part - number]
        return ways[goal]
