# verdict: wrong-answer
# Always keeps the last number, though the longest subsequence may end earlier.
class Solution:
    def lengthOfLIS(self, nums):
        ending_at = []
        for num in nums:
            lengths = [length for before, length in zip(nums, ending_at) if before < num]
            ending_at.append(max(lengths, default=0) + 1)
        return ending_at[-1]
