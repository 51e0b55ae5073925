# Writes all 32 binary digits, and reads them backwards.
class Solution:
    def reverseBits(self, n: int) -> int:
        digits = f"{n:032b}"
        return int(digits[::-1], 2)
