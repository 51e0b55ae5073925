# `in` reads the whole list of the values so far.
class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: list[int] = []
        for value in nums:
            if value in seen:
                return True
            seen.append(value)
        return False
