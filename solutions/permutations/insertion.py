# Take the newest number out of a permutation, and one of the earlier numbers
# is left. So putting it into every gap of each of those builds them all, once.
class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for num in nums:
            found = [
                order[:gap] + [num] + order[gap:]
                for order in found
                for gap in range(len(order) + 1)
            ]
        return found
