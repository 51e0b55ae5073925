// One group must make half of the total, so track the sums that can be made.
// They are updated from high to low, so that no number is used twice.
class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 == 1) return false;
        int half = total / 2;
        boolean[] canMake = new boolean[half + 1];
        canMake[0] = true;
        for (int num : nums) {
            for (int target = half; target >= num; target--) {
                canMake[target] |= canMake[target - num];
            }
        }
        return canMake[half];
    }
}
