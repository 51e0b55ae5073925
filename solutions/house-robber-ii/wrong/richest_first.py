# verdict: wrong-answer
# Always robs the richest house that is left, though its two neighbours together may hold more.
class Solution:
    def rob(self, nums):
        robbed, count = set(), len(nums)
        for house in sorted(range(count), key=lambda at: -nums[at]):
            if (house - 1) % count not in robbed and (house + 1) % count not in robbed:
                robbed.add(house)
        return sum(nums[house] for house in robbed)
