# verdict: wrong-answer
# Jumps as far as it can without landing on a 0, and so passes over better places to land.
class Solution:
    def jump(self, nums):
        at, jumps, last = 0, 0, len(nums) - 1
        while at < last:
            landing = min(at + nums[at], last)
            while at < landing < last and nums[landing] == 0:
                landing -= 1
            if landing == at:
                return -1
            at, jumps = landing, jumps + 1
        return jumps
