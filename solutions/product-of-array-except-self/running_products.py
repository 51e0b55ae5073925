# The first pass writes the product of all that is before each index. The
# second multiplies it by the product of all that is after.
class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        before = 1
        for value in nums:
            products.append(before)
            before *= value

        after = 1
        for index in reversed(range(len(nums))):
            products[index] *= after
            after *= nums[index]
        return products
