# verdict: wrong-answer
# Keeps only the largest number and the runner-up, though a third is needed once both have left.
class Solution:
    def maxSlidingWindow(self, nums, k):
        best, largest = [], []
        for right in range(len(nums)):
            best = [at for at in best if at > right - k] + [right]
            best = sorted(best, key=lambda at: (nums[at], at))[-2:]
            largest.append(nums[best[-1]])
        return largest[k - 1 :]
