# Each house takes the maximum over all the houses before its neighbour.
class Solution:
    def rob(self, nums: list[int]) -> int:
        ending_at: list[int] = []
        for cash in nums:
            ending_at.append(cash + max(ending_at[:-1], default=0))
        return max(ending_at)
