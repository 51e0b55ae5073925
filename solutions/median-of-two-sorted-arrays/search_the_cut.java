// Cut both arrays so that half of all the numbers lie before the cuts, and
// none of those is above one that lies after. The median is at the cuts.
class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        if (nums1.length > nums2.length) {
            return findMedianSortedArrays(nums2, nums1);
        }
        int total = nums1.length + nums2.length;
        int low = 0, high = nums1.length;
        while (true) {
            int cut1 = low + (high - low) / 2;
            int cut2 = (total + 1) / 2 - cut1;
            int left1 = at(nums1, cut1 - 1), right1 = at(nums1, cut1);
            int left2 = at(nums2, cut2 - 1), right2 = at(nums2, cut2);
            if (left1 > right2) {
                high = cut1 - 1;
            } else if (left2 > right1) {
                low = cut1 + 1;
            } else {
                double left = Math.max(left1, left2);
                double right = Math.min(right1, right2);
                return total % 2 == 1 ? left : (left + right) / 2;
            }
        }
    }

    private static int at(int[] nums, int index) {
        if (index < 0) return Integer.MIN_VALUE;
        return index < nums.length ? nums[index] : Integer.MAX_VALUE;
    }
}
