# Reverses the digits as text. Digit strings of one length sort as their
# numbers do, so the limit is tested before any large number is made.
class Solution:
    def reverse(self, x: int) -> int:
        digits = str(x).lstrip("-")[::-1]
        if len(digits) == 10 and digits > "2147483647":
            return 0
        return -int(digits) if x < 0 else int(digits)
