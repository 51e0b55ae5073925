# verdict: wrong-answer
# Starts the table with the second house's cash, though the first may hold more.
class Solution:
    def rob(self, nums):
        best = nums[:2]
        for cash in nums[2:]:
            best.append(max(best[-1], best[-2] + cash))
        return max(best)
