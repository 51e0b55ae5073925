# Sort all the numbers together, and read the middle. With an odd count, the
# two middle places are the same one.
class Solution:
    def findMedianSortedArrays(
        self,
        nums1: list[int],
        nums2: list[int],
    ) -> float:
        merged = sorted(nums1 + nums2)
        total = len(merged)
        return (merged[(total - 1) // 2] + merged[total // 2]) / 2
