# verdict: wrong-answer
# Goes on from start + 1 and not i + 1, so a number can be taken again.
class Solution:
    def subsets(self, nums):
        chosen, found = [], []

        def grow(start):
            found.append(chosen[:])
            for i in range(start, len(nums)):
                chosen.append(nums[i])
                grow(start + 1)
                chosen.pop()

        grow(0)
        return found
