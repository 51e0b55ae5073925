# `count` reads the whole list for each number.
class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(num for num in nums if nums.count(num) == 1)
