# verdict: runtime-error
# Divides the whole product by each element, which may be zero.
class Solution:
    def productExceptSelf(self, nums):
        whole = prod(nums)
        return [whole // value for value in nums]
