# verdict: wrong-answer
# Always leaves out the first house or the last, and so robs nothing when there is only one.
class Solution:
    def rob(self, nums):
        def rob_row(row):
            two_back, one_back = 0, 0
            for cash in row:
                two_back, one_back = one_back, max(one_back, two_back + cash)
            return one_back

        return max(rob_row(nums[:-1]), rob_row(nums[1:]))
