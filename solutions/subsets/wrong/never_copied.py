# verdict: wrong-answer
# Stores the shared list and not a copy, so every subset ends up empty.
class Solution:
    def subsets(self, nums):
        chosen, found = [], []

        def grow(start):
            found.append(chosen)
            for i in range(start, len(nums)):
                chosen.append(nums[i])
                grow(i + 1)
                chosen.pop()

        grow(0)
        return found
