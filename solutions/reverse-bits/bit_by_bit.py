# Bits leave the low end of n and enter the low end of the result, so the first
# to leave ends up highest. All 32 must move, even the zeros in front.
class Solution:
    def reverseBits(self, n: int) -> int:
        mirrored = 0
        for _ in range(32):
            mirrored = (mirrored << 1) | (n & 1)
            n >>= 1
        return mirrored
