# verdict: wrong-answer
# Cancels 1 to n with XOR, which works only if the value appears exactly twice.
class Solution:
    def findDuplicate(self, nums):
        left = 0
        for at, value in enumerate(nums):
            left ^= at ^ value
        return left
