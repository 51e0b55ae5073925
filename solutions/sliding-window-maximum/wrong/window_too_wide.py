# verdict: wrong-answer
# Removes the front one step late, so the window is k + 1 wide.
class Solution:
    def maxSlidingWindow(self, nums, k):
        candidates, largest = deque(), []
        for right, number in enumerate(nums):
            while candidates and nums[candidates[-1]] <= number:
                candidates.pop()
            candidates.append(right)
            if candidates[0] < right - k:
                candidates.popleft()
            if right >= k - 1:
                largest.append(nums[candidates[0]])
        return largest
