# verdict: wrong-answer
# Gives up when a step makes the number larger, though it may still come down to 1.
class Solution:
    def isHappy(self, n):
        while n != 1:
            following = sum(int(digit) ** 2 for digit in str(n))
            if following >= n:
                return False
            n = following
        return True
