# The first house or the last is left alone, and without it the ring is a
# straight row. So solve both rows, and take the better.
class Solution:
    def rob(self, nums: list[int]) -> int:
        def rob_row(start: int, end: int) -> int:
            two_back, one_back = 0, 0
            for house in range(start, end):
                best = max(one_back, two_back + nums[house])
                two_back, one_back = one_back, best
            return one_back

        if len(nums) == 1:
            return nums[0]
        return max(rob_row(0, len(nums) - 1), rob_row(1, len(nums)))
