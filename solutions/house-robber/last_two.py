# Skip a house and keep the best up to one back, or rob it and add its cash to
# the best up to two back.
class Solution:
    def rob(self, nums: list[int]) -> int:
        two_back, one_back = 0, 0
        for cash in nums:
            two_back, one_back = one_back, max(one_back, two_back + cash)
        return one_back
