# verdict: wrong-answer
# Queues values and drops equal ones, so the first copy to leave takes the other with it.
class Solution:
    def maxSlidingWindow(self, nums, k):
        candidates, largest = deque(), []
        for right, number in enumerate(nums):
            if right >= k and candidates and candidates[0] == nums[right - k]:
                candidates.popleft()
            while candidates and candidates[-1] <= number:
                candidates.pop()
            candidates.append(number)
            if right >= k - 1:
                largest.append(candidates[0])
        return largest
