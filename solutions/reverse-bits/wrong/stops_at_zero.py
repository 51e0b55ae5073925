# verdict: wrong-answer
# Stops when n runs out, and so leaves out the zeros in front.
class Solution:
    def reverseBits(self, n):
        mirrored = 0
        while n:
            mirrored = (mirrored << 1) | (n & 1)
            n >>= 1
        return mirrored
