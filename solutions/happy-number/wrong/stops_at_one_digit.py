# verdict: wrong-answer
# Takes every single digit but 1 to be unhappy, though 7 is happy.
class Solution:
    def isHappy(self, n):
        while n >= 10:
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
