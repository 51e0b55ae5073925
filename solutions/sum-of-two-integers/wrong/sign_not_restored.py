# verdict: wrong-answer
# Masks to 32 bits, and returns a negative sum as a large positive number.
class Solution:
    def getSum(self, a, b):
        mask = 0xFFFFFFFF
        while b:
            a, b = (a ^ b) & mask, ((a & b) << 1) & mask
        return a
