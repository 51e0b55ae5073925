# The nines at the end become zeros, and the digit before them takes the carry.
# If there is no such digit, the number grows by one place.
class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for place in reversed(range(len(digits))):
            if digits[place] < 9:
                digits[place] += 1
                return digits
            digits[place] = 0
        return [1] + digits
