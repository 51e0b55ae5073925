# The numbers before `place` are settled, and the rest are unused. Swap each
# unused one into that place, arrange the others, and swap it back.
class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = []

        def arrange(place: int) -> None:
            if place == len(nums):
                found.append(nums.copy())
                return
            for i in range(place, len(nums)):
                nums[place], nums[i] = nums[i], nums[place]
                arrange(place + 1)
                nums[place], nums[i] = nums[i], nums[place]

        arrange(0)
        return found
