# verdict: wrong-answer
# Works out the smallest product from the new largest, which has this number in it already.
class Solution:
    def maxProduct(self, nums):
        best = largest = smallest = nums[0]
        for num in nums[1:]:
            largest = max(num, num * largest, num * smallest)
            smallest = min(num, num * largest, num * smallest)
            best = max(best, largest)
        return best
