# verdict: wrong-answer
# Gives 0 everywhere once the list has a 0, though that zero's own place leaves it out.
class Solution:
    def productExceptSelf(self, nums):
        whole = prod(nums)
        return [whole // value if value else 0 for value in nums]
