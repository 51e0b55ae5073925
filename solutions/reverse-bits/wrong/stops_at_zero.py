# verdict: wrong-answer
# Reverses only the bits up to the highest 1, and leaves out the zeros in front.
class Solution:
    def reverseBits(self, n):
        mirrored = 0
        while n:
            mirrored = (mirrored << 1) | (n & 1)
            n >>= 1
        return mirrored
