# verdict: wrong-answer
# Multiplies only runs of positive numbers, though two negative ones make a positive product.
class Solution:
    def maxProduct(self, nums):
        best, running = max(nums), 1
        for num in nums:
            if num > 0:
                running *= num
                best = max(best, running)
            else:
                running = 1
        return best
