// Search each window for its largest number.
class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        int[] largest = new int[nums.length - k + 1];
        for (int start = 0; start < largest.length; start++) {
            largest[start] = nums[start];
            for (int at = start + 1; at < start + k; at++) {
                largest[start] = Math.max(largest[start], nums[at]);
            }
        }
        return largest;
    }
}
