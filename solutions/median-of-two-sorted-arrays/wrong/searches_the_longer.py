# verdict: runtime-error
# Always searches nums1, so when that is the longer, the other cut can fall outside nums2.
class Solution:
    def findMedianSortedArrays(self, nums1, nums2):
        total = len(nums1) + len(nums2)
        low, high = 0, len(nums1)
        while low <= high:
            cut1 = (low + high) // 2
            cut2 = (total + 1) // 2 - cut1
            left1 = nums1[cut1 - 1] if cut1 != 0 else -inf
            left2 = nums2[cut2 - 1] if cut2 != 0 else -inf
            right1 = nums1[cut1] if cut1 != len(nums1) else inf
            right2 = nums2[cut2] if cut2 != len(nums2) else inf
            if left1 > right2:
                high = cut1 - 1
            elif left2 > right1:
                low = cut1 + 1
            else:
                left = max(left1, left2)
                return left if total % 2 else (left + min(right1, right2)) / 2
