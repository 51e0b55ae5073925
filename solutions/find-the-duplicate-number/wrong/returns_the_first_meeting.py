# verdict: wrong-answer
# Returns where the pointers meet, which is on the cycle but need not be its entrance.
class Solution:
    def findDuplicate(self, nums):
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        return slow
