# Counts each number by itself: clear its lowest 1 until none is left.
class Solution:
    def countBits(self, n: int) -> list[int]:
        def count_ones(bits: int) -> int:
            count = 0
            while bits != 0:
                bits &= bits - 1
                count += 1
            return count

        return [count_ones(number) for number in range(n + 1)]
