# verdict: wrong-answer
# Treats the ring as a row, and so may rob both the first house and the last.
class Solution:
    def rob(self, nums):
        two_back = one_back = 0
        for cash in nums:
            two_back, one_back = one_back, max(one_back, two_back + cash)
        return one_back
