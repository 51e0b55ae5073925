// Take the numbers in rising order, as a merge would, and stop at the middle.
// Only the last two that were taken matter.
class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        int total = nums1.length + nums2.length;
        int taken1 = 0, taken2 = 0;
        int previous = 0, latest = 0;
        for (int step = 0; step <= total / 2; step++) {
            int front1 = taken1 < nums1.length ? nums1[taken1] : Integer.MAX_VALUE;
            int front2 = taken2 < nums2.length ? nums2[taken2] : Integer.MAX_VALUE;
            previous = latest;
            latest = Math.min(front1, front2);
            if (front1 <= front2) {
                taken1++;
            } else {
                taken2++;
            }
        }
        return total % 2 == 1 ? latest : (previous + latest) / 2.0;
    }
}
