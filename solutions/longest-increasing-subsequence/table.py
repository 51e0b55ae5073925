# A subsequence that ends at a number extends one that ends at an earlier,
# smaller number. Try them all.
class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        ending_at = [1] * len(nums)
        for last, num in enumerate(nums):
            for before in range(last):
                if nums[before] < num:
                    extended = ending_at[before] + 1
                    ending_at[last] = max(ending_at[last], extended)
        return max(ending_at)
