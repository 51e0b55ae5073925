# verdict: wrong-answer
# Takes each value at most once, though a subset may hold several copies.
class Solution:
    def subsetsWithDup(self, nums):
        nums.sort()
        chosen, found = [], []

        def grow(start):
            found.append(chosen[:])
            for i in range(start, len(nums)):
                if i > 0 and nums[i] == nums[i - 1]:
                    continue
                chosen.append(nums[i])
                grow(i + 1)
                chosen.pop()

        grow(0)
        return found
