# Fill the places from the left, trying each number that is not yet in use.
# Its flag is cleared on the way back, which frees it for a later place.
class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        used = [False] * len(nums)
        order: list[int] = []
        found: list[list[int]] = []

        def arrange() -> None:
            if len(order) == len(nums):
                found.append(order.copy())
                return
            for i, num in enumerate(nums):
                if used[i]:
                    continue
                used[i] = True
                order.append(num)
                arrange()
                order.pop()
                used[i] = False

        arrange()
        return found
