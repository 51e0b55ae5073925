# verdict: wrong-answer
# Stores the value before the look-up, so half of the target finds itself.
class Solution:
    def twoSum(self, nums, target):
        index_of = {}
        for index, value in enumerate(nums):
            index_of[value] = index
            if target - value in index_of:
                return [index_of[target - value], index]
