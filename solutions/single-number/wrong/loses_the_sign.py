# verdict: wrong-answer
# Builds the answer from 32 counts of bits, which in Python never gives a negative number.
class Solution:
    def singleNumber(self, nums):
        single = 0
        for bit in range(32):
            single |= sum(num >> bit & 1 for num in nums) % 2 << bit
        return single
