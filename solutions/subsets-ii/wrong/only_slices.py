# verdict: wrong-answer
# Lists the runs of the sorted list, and misses every subset that skips a value.
class Solution:
    def subsetsWithDup(self, nums):
        nums.sort()
        runs = {tuple(nums[start:end]) for start, end in combinations(range(len(nums) + 1), 2)}
        return [[], *map(list, runs)]
