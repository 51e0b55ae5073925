# verdict: wrong-answer
# Skips a value that equals the next, and so loses triplets that need both.
class Solution:
    def threeSum(self, nums):
        nums.sort()
        triplets = []
        for first in range(len(nums) - 2):
            if nums[first] == nums[first + 1]:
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
                    left = bisect_right(nums, nums[left])
        return triplets
