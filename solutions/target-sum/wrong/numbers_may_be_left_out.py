# verdict: wrong-answer
# Lets a number be left out, though every one must get a sign.
class Solution:
    def findTargetSumWays(self, nums, target):
        ways = Counter({0: 1})
        for number in nums:
            for total, times in list(ways.items()):
                ways[total + number] += times
                ways[total - number] += times
        return ways[target]
