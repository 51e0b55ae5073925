# verdict: wrong-answer
# Always robs the richest house that is left, though its two neighbours together may hold more.
class Solution:
    def rob(self, nums):
        robbed = set()
        for house in sorted(range(len(nums)), key=lambda at: -nums[at]):
            if house - 1 not in robbed and house + 1 not in robbed:
                robbed.add(house)
        return sum(nums[house] for house in robbed)
