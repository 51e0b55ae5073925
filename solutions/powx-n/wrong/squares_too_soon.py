# verdict: wrong-answer
# Squares the base before an odd exponent has taken its factor.
class Solution:
    def myPow(self, x, n):
        base, exponent, result = 1 / x if n < 0 else x, abs(n), 1.0
        while exponent > 0:
            base *= base
            if exponent % 2 == 1:
                result *= base
            exponent //= 2
        return result
