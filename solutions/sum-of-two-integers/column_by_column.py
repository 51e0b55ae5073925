# Adds as on paper, over 32 columns of bits. In two's complement, negative
# numbers are added in the same way.
class Solution:
    def getSum(self, a: int, b: int) -> int:
        total, carry = 0, 0
        for column in range(32):
            upper, lower = (a >> column) & 1, (b >> column) & 1
            total |= (upper ^ lower ^ carry) << column
            carry = (upper & lower) | (carry & (upper ^ lower))
        # A negative Python integer has 1s in all the higher bits too.
        return total | ~0xFFFFFFFF if total >> 31 else total
