# verdict: wrong-answer
# Leaves out the brackets, so that & 1 applies to the whole sum.
class Solution:
    def countBits(self, n):
        counts = [0] * (n + 1)
        for number in range(1, n + 1):
            counts[number] = counts[number >> 1] + number & 1
        return counts
