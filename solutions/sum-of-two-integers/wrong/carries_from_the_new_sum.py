# verdict: wrong-answer
# Overwrites a before it works out the carries.
class Solution:
    def getSum(self, a, b):
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        while b:
            a ^= b
            b = ((a & b) << 1) & mask
        return ~(a ^ mask) if a >> 31 else a
