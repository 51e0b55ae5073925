# verdict: wrong-answer
# Lets a number be used again and again to reach half of the sum, though each is there once.
class Solution:
    def canPartition(self, nums):
        half, remainder = divmod(sum(nums), 2)
        can_make = [True] + [False] * half
        for num in nums:
            for target in range(num, half + 1):
                can_make[target] |= can_make[target - num]
        return not remainder and can_make[half]
