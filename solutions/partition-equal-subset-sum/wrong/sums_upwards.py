# verdict: wrong-answer
# Goes through the sums from low to high, which lets a number be used again.
class Solution:
    def canPartition(self, nums):
        half, remainder = divmod(sum(nums), 2)
        can_make = [True] + [False] * half
        for num in nums:
            for target in range(num, half + 1):
                can_make[target] |= can_make[target - num]
        return not remainder and can_make[half]
