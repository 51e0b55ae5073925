# verdict: wrong-answer
# Counts a jump whenever the reach grows, and not once for each stretch.
class Solution:
    def jump(self, nums):
        jumps = farthest = 0
        for at, length in enumerate(nums):
            if farthest >= len(nums) - 1:
                break
            if at + length > farthest:
                jumps, farthest = jumps + 1, at + length
        return jumps
