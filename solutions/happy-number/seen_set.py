# The numbers stay small, so one must repeat. If n is happy that is 1, which
# leads to itself.
class Solution:
    def isHappy(self, n: int) -> bool:
        seen = set()
        while n not in seen:
            seen.add(n)
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
