# verdict: wrong-answer
# Gives a zero's place the product of the non-zero values, even with two zeros.
class Solution:
    def productExceptSelf(self, nums):
        whole = prod(value for value in nums if value)
        if 0 in nums:
            return [0 if value else whole for value in nums]
        return [whole // value for value in nums]
