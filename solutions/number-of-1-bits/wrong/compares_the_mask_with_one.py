# verdict: wrong-answer
# Expects a masked bit to equal 1, which only the lowest can.
class Solution:
    def hammingWeight(self, n):
        return sum(n & (1 << bit) == 1 for bit in range(32))
