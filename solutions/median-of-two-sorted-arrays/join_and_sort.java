// Sort all the numbers together, and read the middle. With an odd count, the
// two middle places are the same one.
class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        int total = nums1.length + nums2.length;
        int[] merged = Arrays.copyOf(nums1, total);
        System.arraycopy(nums2, 0, merged, nums1.length, nums2.length);
        Arrays.sort(merged);
        return (merged[(total - 1) / 2] + merged[total / 2]) / 2.0;
    }
}
