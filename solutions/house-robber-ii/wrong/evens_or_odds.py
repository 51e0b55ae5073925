# verdict: wrong-answer
# Robs every other house round the ring, though it may pay to pass two in a row anywhere.
class Solution:
    def rob(self, nums):
        if len(nums) == 1:
            return nums[0]
        return max(sum(row[first::2]) for row in (nums[:-1], nums[1:]) for first in (0, 1))
