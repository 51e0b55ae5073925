# verdict: wrong-answer
# Stops at the first pair that completes a value, as in Two Sum, though there may be several.
class Solution:
    def threeSum(self, nums):
        nums.sort()
        triplets = []
        for first in range(len(nums) - 2):
            if first > 0 and nums[first] == nums[first - 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = nums[first] + nums[left] + nums[right]
                if total == 0:
                    triplets.append([nums[first], nums[left], nums[right]])
                    break
                if total < 0:
                    left += 1
                else:
                    right -= 1
        return triplets
