# verdict: wrong-answer
# Counts only how many double steps are taken, though each order of the moves is another way.
class Solution:
    def climbStairs(self, n):
        return n // 2 + 1
