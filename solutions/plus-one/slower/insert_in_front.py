# Each `insert` at the front moves all the digits that are already there.
class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        result: list[int] = []
        carry = 1
        for digit in reversed(digits):
            carry, kept = divmod(digit + carry, 10)
            result.insert(0, kept)
        return [1] + result if carry else result
