# verdict: wrong-answer
# Skips equal neighbours without sorting, so repeats that lie apart get by.
class Solution:
    def permuteUnique(self, nums):
        used = [False] * len(nums)
        order, found = [], []

        def arrange():
            if len(order) == len(nums):
                found.append(order[:])
                return
            for i, num in enumerate(nums):
                if used[i] or (i > 0 and num == nums[i - 1] and not used[i - 1]):
                    continue
                used[i] = True
                order.append(num)
                arrange()
                order.pop()
                used[i] = False

        arrange()
        return found
