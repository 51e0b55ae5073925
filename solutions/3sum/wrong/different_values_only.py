# verdict: wrong-answer
# Removes repeated values first to avoid repeated triplets, and so loses those that need a value
# twice.
class Solution:
    def threeSum(self, nums):
        values = set(nums)
        pairs = combinations(sorted(values), 2)
        return [[a, b, -a - b] for a, b in pairs if -a - b > b and -a - b in values]
