# Once sorted, equal values are neighbours.
class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        ordered = sorted(nums)
        return any(value == after for value, after in zip(ordered, ordered[1:]))
