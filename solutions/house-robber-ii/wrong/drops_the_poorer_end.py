# verdict: wrong-answer
# Always leaves out the poorer of the two end houses, though the best plan may need it.
class Solution:
    def rob(self, nums):
        def rob_row(row):
            two_back, one_back = 0, 0
            for cash in row:
                two_back, one_back = one_back, max(one_back, two_back + cash)
            return one_back

        if len(nums) == 1:
            return nums[0]
        return rob_row(nums[1:] if nums[0] < nums[-1] else nums[:-1])
