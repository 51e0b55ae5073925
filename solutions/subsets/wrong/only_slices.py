# verdict: wrong-answer
# Lists the runs of neighbours, and misses every subset with a gap in it.
class Solution:
    def subsets(self, nums):
        found = [[]]
        for start in range(len(nums)):
            for end in range(start + 1, len(nums) + 1):
                found.append(nums[start:end])
        return found
