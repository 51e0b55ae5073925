# verdict: runtime-error
# Reads the place where the target belongs, which is past the end if it is above every number.
class Solution:
    def search(self, nums, target):
        place = bisect_left(nums, target)
        return place if nums[place] == target else -1
