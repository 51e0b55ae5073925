# verdict: wrong-answer
# Rounds the mean of the two middle numbers down.
class Solution:
    def findMedianSortedArrays(self, nums1, nums2):
        merged = sorted(nums1 + nums2)
        return float((merged[(len(merged) - 1) // 2] + merged[len(merged) // 2]) // 2)
