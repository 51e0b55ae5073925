# verdict: wrong-answer
# Solves the row and gives back the poorer end if both were robbed, though another plan may then be
# better.
class Solution:
    def rob(self, nums):
        def rob_row(row):
            two_back = one_back = 0
            for cash in row:
                two_back, one_back = one_back, max(one_back, two_back + cash)
            return one_back

        best = rob_row(nums)
        if len(nums) > 1 and best > max(rob_row(nums[1:]), rob_row(nums[:-1])):
            return best - min(nums[0], nums[-1])
        return best
