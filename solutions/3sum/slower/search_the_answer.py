# `not in` compares each triplet with all those found so far.
class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triplets: list[list[int]] = []
        for first, least in enumerate(nums):
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = least + nums[left] + nums[right]
                if total == 0 and [least, nums[left], nums[right]] not in triplets:
                    triplets.append([least, nums[left], nums[right]])
                if total > 0:
                    right -= 1
                else:
                    left += 1
        return triplets
