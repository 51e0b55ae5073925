# best[count] is the most from the first `count` houses. The last of those is
# either skipped, or robbed along with the best before its neighbour.
class Solution:
    def rob(self, nums: list[int]) -> int:
        best = [0] * (len(nums) + 1)
        best[1] = nums[0]
        for count in range(2, len(nums) + 1):
            best[count] = max(best[count - 1], best[count - 2] + nums[count - 1])
        return best[-1]
