# From the sorted order, step to the next larger one until there is none. Every
# step goes strictly up and skips nothing, so each order comes exactly once.
class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        found = [nums.copy()]
        while advance(nums):
            found.append(nums.copy())
        return found


def advance(nums: list[int]) -> bool:
    # After the last rise the list only falls, so that tail is as large as it gets.
    at = len(nums) - 2
    while at >= 0 and nums[at] >= nums[at + 1]:
        at -= 1
    if at < 0:
        return False
    larger = len(nums) - 1
    while nums[larger] <= nums[at]:
        larger -= 1
    nums[at], nums[larger] = nums[larger], nums[at]
    # Reverse the tail by swaps, since a slice would copy it.
    low, high = at + 1, len(nums) - 1
    while low < high:
        nums[low], nums[high] = nums[high], nums[low]
        low, high = low + 1, high - 1
    return True
