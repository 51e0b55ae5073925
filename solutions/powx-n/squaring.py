# Squaring the base halves the exponent. An odd exponent first moves one
# factor into the result.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        base = 1 / x if n < 0 else x
        exponent = abs(n)
        result = 1.0
        while exponent > 0:
            if exponent % 2 == 1:
                result *= base
            base *= base
            exponent //= 2
        return result
