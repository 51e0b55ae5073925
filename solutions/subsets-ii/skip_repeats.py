# Two equal numbers tried in the same place lead to the same subsets. Sort,
# so that they are neighbours, and try only the first.
class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        chosen: list[int] = []
        found: list[list[int]] = []

        def grow(start: int) -> None:
            found.append(chosen.copy())
            for i in range(start, len(nums)):
                if i > start and nums[i] == nums[i - 1]:
                    continue
                chosen.append(nums[i])
                grow(i + 1)
                chosen.pop()

        grow(0)
        return found
