# A power is a repeated product. A negative one is the same power of 1 / x.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        base = 1 / x if n < 0 else x
        result = 1.0
        for _ in range(abs(n)):
            result *= base
        return result
