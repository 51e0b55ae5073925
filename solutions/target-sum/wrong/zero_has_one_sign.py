# verdict: wrong-answer
# Gives a 0 only one sign, though +0 and -0 are different choices.
class Solution:
    def findTargetSumWays(self, nums, target):
        ways = Counter({0: 1})
        for number in filter(None, nums):
            before, ways = ways, Counter()
            for total, times in before.items():
                ways[total + number] += times
                ways[total - number] += times
        return ways[target]
