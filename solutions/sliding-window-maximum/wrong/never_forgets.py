# verdict: wrong-answer
# Keeps the largest number so far, even after it has left the window.
class Solution:
    def maxSlidingWindow(self, nums, k):
        return list(accumulate(nums, max))[k - 1 :]
