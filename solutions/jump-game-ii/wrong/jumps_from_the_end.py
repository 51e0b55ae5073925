# verdict: wrong-answer
# Counts one more jump from the last index, where it has already arrived.
class Solution:
    def jump(self, nums):
        jumps = end = farthest = 0
        for at, length in enumerate(nums):
            farthest = max(farthest, at + length)
            if at == end:
                jumps, end = jumps + 1, farthest
        return jumps
