# Fix the least value, and close in on the other two from both ends. Trying
# each least and each middle value only once keeps repeats out.
class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triplets = []
        for first, least in enumerate(nums):
            if least > 0:
                break
            if first > 0 and least == nums[first - 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = least + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    middle = nums[left]
                    triplets.append([least, middle, nums[right]])
                    while left < right and nums[left] == middle:
                        left += 1
        return triplets
