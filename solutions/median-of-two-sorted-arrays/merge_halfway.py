# Take the numbers in rising order, as a merge would, and stop at the middle.
# Only the last two that were taken matter.
from math import inf


class Solution:
    def findMedianSortedArrays(
        self,
        nums1: list[int],
        nums2: list[int],
    ) -> float:
        total = len(nums1) + len(nums2)
        taken1 = taken2 = 0
        previous = latest = 0.0
        for _ in range(total // 2 + 1):
            front1 = nums1[taken1] if taken1 < len(nums1) else inf
            front2 = nums2[taken2] if taken2 < len(nums2) else inf
            previous, latest = latest, min(front1, front2)
            if front1 <= front2:
                taken1 += 1
            else:
                taken2 += 1
        return float(latest) if total % 2 else (previous + latest) / 2
