# Swapping builds all n! orders, as if no two numbers were equal. The orders
# that look alike are equal tuples, so a set keeps one of each.
class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        found: set[tuple[int, ...]] = set()

        def arrange(place: int) -> None:
            if place == len(nums):
                found.add(tuple(nums))
                return
            for i in range(place, len(nums)):
                nums[place], nums[i] = nums[i], nums[place]
                arrange(place + 1)
                nums[place], nums[i] = nums[i], nums[place]

        arrange(0)
        # Popping frees each tuple as its list is made, so the answer is not held twice.
        return [list(found.pop()) for _ in range(len(found))]
