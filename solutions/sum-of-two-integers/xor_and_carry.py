# a ^ b is the sum without its carries, and (a & b) << 1 is the carries. Add
# those two in the same way, until nothing is carried.
class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers have no top bit for a carry to fall off.
        mask = 0xFFFFFFFF
        a, b = a & mask, b & mask
        while b != 0:
            a, b = a ^ b, ((a & b) << 1) & mask
        # If bit 31 is set, the sum is negative: set all the higher bits too.
        return ~(a ^ mask) if a >> 31 else a
