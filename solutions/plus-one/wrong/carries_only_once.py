# verdict: wrong-answer
# Carries into the next digit only, though a run of nines passes the carry on.
class Solution:
    def plusOne(self, digits):
        digits[-1] += 1
        if digits[-1] == 10:
            digits[-2:] = [digits[-2] + 1 if len(digits) > 1 else 1, 0]
        return digits
