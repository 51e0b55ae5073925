# verdict: wrong-answer
# Moves two pointers inwards once and looks for the third value between them, though a dropped end
# may belong to another triplet.
class Solution:
    def threeSum(self, nums):
        nums.sort()
        triplets, left, right = set(), 0, len(nums) - 1
        while right - left > 1:
            third = -nums[left] - nums[right]
            if third in nums[left + 1 : right]:
                triplets.add((nums[left], third, nums[right]))
            if third > 0:
                left += 1
            else:
                right -= 1
        return [list(triplet) for triplet in triplets]
