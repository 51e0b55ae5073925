# verdict: wrong-answer
# Starts both walkers at n, so the loop ends before it begins.
class Solution:
    def isHappy(self, n):
        def step(number):
            return sum(int(digit) ** 2 for digit in str(number))

        slow = fast = n
        while slow != fast:
            slow, fast = step(slow), step(step(fast))
        return slow == 1
