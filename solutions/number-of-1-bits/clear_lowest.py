# n & (n - 1) is n without its lowest 1. Count how often that can be done.
class Solution:
    def hammingWeight(self, n: int) -> int:
        count = 0
        while n != 0:
            n &= n - 1
            count += 1
        return count
