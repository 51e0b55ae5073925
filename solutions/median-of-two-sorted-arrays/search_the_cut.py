# Cut both arrays so that half of all the numbers lie before the cuts, and
# none of those is above one that lies after. The median is at the cuts.
from math import inf


class Solution:
    def findMedianSortedArrays(
        self,
        nums1: list[int],
        nums2: list[int],
    ) -> float:
        shorter, longer = sorted((nums1, nums2), key=len)
        total = len(shorter) + len(longer)
        low, high = 0, len(shorter)
        while True:
            cut = (low + high) // 2
            short_left, short_right = around(shorter, cut)
            long_left, long_right = around(longer, (total + 1) // 2 - cut)
            if short_left > long_right:
                high = cut - 1
            elif long_left > short_right:
                low = cut + 1
            else:
                left = max(short_left, long_left)
                right = min(short_right, long_right)
                return float(left) if total % 2 else (left + right) / 2


def around(nums: list[int], cut: int) -> tuple[float, float]:
    left = nums[cut - 1] if cut > 0 else -inf
    right = nums[cut] if cut < len(nums) else inf
    return left, right
