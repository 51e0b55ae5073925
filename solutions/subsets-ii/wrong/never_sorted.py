# verdict: wrong-answer
# Skips equal neighbours without sorting, so repeats that lie apart get by.
class Solution:
    def subsetsWithDup(self, nums):
        chosen, found = [], []

        def grow(start):
            found.append(chosen[:])
            for i in range(start, len(nums)):
                if i > start and nums[i] == nums[i - 1]:
                    continue
                chosen.append(nums[i])
                grow(i + 1)
                chosen.pop()

        grow(0)
        return found
