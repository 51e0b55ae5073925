# verdict: wrong-answer
# Skips a repeated first value, but not a repeated pair after it.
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
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triplets.append([nums[first], nums[left], nums[right]])
                    left, right = left + 1, right - 1
        return triplets
