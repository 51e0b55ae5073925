# For each pair, `in` copies and reads all the later values.
class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triplets = set()
        for first in range(len(nums)):
            for second in range(first + 1, len(nums)):
                third = -nums[first] - nums[second]
                if third in nums[second + 1 :]:
                    triplets.add((nums[first], nums[second], third))
        return [list(triplet) for triplet in triplets]
