# verdict: wrong-answer
# Multiplies from the start or from the last 0 only, though the best stretch may begin after a
# negative number.
class Solution:
    def maxProduct(self, nums):
        best, running = nums[0], 1
        for num in nums:
            running = (running or 1) * num
            best = max(best, running)
        return best
