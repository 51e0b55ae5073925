# Reads the last bit and shifts it away, until no 1 is left.
class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        while n != 0:
            count += n & 1
            n >>= 1
        return count
