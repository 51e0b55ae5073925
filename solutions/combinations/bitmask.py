# The masks of n bits are the subsets of 1 to n, with bit i for the number
# i + 1. The combinations are those that have k bits set.
class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        found: list[list[int]] = []
        ones = 0  # how many bits of the mask are set
        for mask in range(1 << n):
            if ones == k:
                found.append([i + 1 for i in range(n) if mask >> i & 1])
            # Adding one flips a run of bits: the highest on, and the others off.
            flipped = (mask ^ (mask + 1)).bit_length()
            ones += 2 - flipped
        return found
