# verdict: wrong-answer
# Forgets the new digit that a carry out of the first one needs.
class Solution:
    def plusOne(self, digits):
        carry = 1
        for place in reversed(range(len(digits))):
            carry, digits[place] = divmod(digits[place] + carry, 10)
        return digits
