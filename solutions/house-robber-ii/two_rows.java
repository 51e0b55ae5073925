// The first house or the last is left alone, and without it the ring is a
// straight row. So solve both rows, and take the better.
class Solution {
    public int rob(int[] nums) {
        int count = nums.length;
        if (count == 1) return nums[0];
        return Math.max(robRow(nums, 0, count - 1), robRow(nums, 1, count));
    }

    private int robRow(int[] nums, int start, int end) {
        int twoBack = 0, oneBack = 0;
        for (int house = start; house < end; house++) {
            int best = Math.max(oneBack, twoBack + nums[house]);
            twoBack = oneBack;
            oneBack = best;
        }
        return oneBack;
    }
}
