# verdict: wrong-answer
# Takes, from each start, every number that is larger than the last one taken, though a big one may
# shut out several.
class Solution:
    def lengthOfLIS(self, nums):
        longest = 0
        for start, last in enumerate(nums):
            length = 1
            for num in nums[start:]:
                if num > last:
                    last, length = num, length + 1
            longest = max(longest, length)
        return longest
