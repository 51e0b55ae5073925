# Two subsets differ only in how many copies of each value they take. So give
# every subset so far one copy of the next value, then two, and so on.
from collections import Counter


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found: list[list[int]] = [[]]
        for value, count in Counter(nums).items():
            for i in range(len(found)):  # only those that were there before this value
                for copies in range(1, count + 1):
                    found.append(found[i] + [value] * copies)
        return found
