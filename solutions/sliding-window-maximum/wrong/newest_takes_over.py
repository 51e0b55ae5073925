# verdict: wrong-answer
# Takes the newest number when the largest leaves the window, though a larger one may still be
# inside.
class Solution:
    def maxSlidingWindow(self, nums, k):
        best, largest = max(range(k), key=lambda at: (nums[at], at)), []
        for right in range(k - 1, len(nums)):
            if best <= right - k or nums[right] >= nums[best]:
                best = right
            largest.append(nums[best])
        return largest
