# Work out each product afresh, passing over one index.
class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        products = []
        for left_out in range(len(nums)):
            product = 1
            for index, value in enumerate(nums):
                if index != left_out:
                    product *= value
            products.append(product)
        return products
