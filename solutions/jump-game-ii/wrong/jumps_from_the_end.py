# verdict: wrong-answer
# Visits the last index too, and counts a jump if a stretch ends there.
class Solution:
    def jump(self, nums):
        jumps = end = farthest = 0
        for at, length in enumerate(nums):
            farthest = max(farthest, at + length)
            if at == end:
                jumps, end = jumps + 1, farthest
        return jumps
