# verdict: wrong-answer
# Starts at index 0, where index -1 makes a lone value its own neighbour.
class Solution:
    def containsDuplicate(self, nums):
        nums.sort()
        return any(nums[i] == nums[i - 1] for i in range(len(nums)))
