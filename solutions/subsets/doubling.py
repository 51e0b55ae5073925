# A subset either has the newest number or lacks it. Those that lack it are
# found already, and a copy of each, with the number added, gives the others.
class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for num in nums:
            for i in range(len(found)):  # only those that were there before this number
                found.append(found[i] + [num])
        return found
