# verdict: wrong-answer
# Adds the carries in once, though adding them can make new ones.
class Solution:
    def getSum(self, a, b):
        return a ^ b ^ ((a & b) << 1)
