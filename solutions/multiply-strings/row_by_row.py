# For each digit of num2, the total so far is multiplied by ten, and num1 times
# that digit is added. The lists hold the least significant digit first.
from itertools import zip_longest


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        digits = [int(digit) for digit in reversed(num1)]
        total: list[int] = []
        for factor in map(int, num2):
            shifted = [0] + total
            total, carry = [], 0
            for old, digit in zip_longest(shifted, digits, fillvalue=0):
                carry, kept = divmod(old + digit * factor + carry, 10)
                total.append(kept)
            if carry > 0:
                total.append(carry)
        return "".join(map(str, reversed(total))).lstrip("0") or "0"
