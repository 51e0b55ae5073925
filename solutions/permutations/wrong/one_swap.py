# verdict: wrong-answer
# Swaps just one pair of the list, though most orders take several swaps.
class Solution:
    def permute(self, nums):
        found = [nums]
        for i, j in combinations(range(len(nums)), 2):
            order = nums[:]
            order[i], order[j] = order[j], order[i]
            found.append(order)
        return found
