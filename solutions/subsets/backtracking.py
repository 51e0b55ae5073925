# Grow one list, only ever with a number from further right. Each stage of
# that list is a subset, and there is just one way to reach it.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        chosen: list[int] = []
        found: list[list[int]] = []

        def grow(start: int) -> None:
            found.append(chosen.copy())
            for i in range(start, len(nums)):
                chosen.append(nums[i])
                grow(i + 1)
                chosen.pop()

        grow(0)
        return found
