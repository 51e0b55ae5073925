# verdict: wrong-answer
# Undoes the rotation, and returns the index in that array and not in nums.
class Solution:
    def search(self, nums, target):
        start = nums.index(min(nums))
        ordered = nums[start:] + nums[:start]
        place = bisect_left(ordered, target)
        return place if ordered[place : place + 1] == [target] else -1
