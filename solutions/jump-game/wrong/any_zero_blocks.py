# verdict: wrong-answer
# Takes any 0 before the end for a dead end, though it can be jumped over.
class Solution:
    def canJump(self, nums):
        return 0 not in nums[:-1]
