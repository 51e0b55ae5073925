# The first number that has been seen before is the repeated one.
class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        seen: set[int] = set()
        for number in nums:
            if number in seen:
                break
            seen.add(number)
        return number
