# Each slice copies the half that is kept.
class Solution:
    def search(self, nums: list[int], target: int) -> int:
        skipped = 0
        while len(nums) > 1:
            middle = len(nums) // 2
            if nums[middle] <= target:
                nums, skipped = nums[middle:], skipped + middle
            else:
                nums = nums[:middle]
        return skipped if nums[0] == target else -1
