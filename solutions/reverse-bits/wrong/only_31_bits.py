# verdict: wrong-answer
# Leaves the sign bit out, and so mirrors 31 bits.
class Solution:
    def reverseBits(self, n):
        return sum((n >> bit & 1) << (30 - bit) for bit in range(31))
