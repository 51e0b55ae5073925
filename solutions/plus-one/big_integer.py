# Python's integers have any size, so the digits can be made into one.
class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        number = 0
        for digit in digits:
            number = number * 10 + digit
        number += 1

        backwards = []
        while number > 0:
            number, digit = divmod(number, 10)
            backwards.append(digit)
        return backwards[::-1]
