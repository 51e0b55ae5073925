# Without its last bit, a number is its half, which is already counted. So its
# count is that one, plus the last bit.
class Solution:
    def countBits(self, n: int) -> list[int]:
        counts = [0] * (n + 1)
        for number in range(1, n + 1):
            counts[number] = counts[number >> 1] + (number & 1)
        return counts
