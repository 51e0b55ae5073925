// Robbing the first house rules out the second and the last. Whether it is
// robbed or skipped, what is left is a straight row.
class Solution {
    public int rob(int[] nums) {
        int count = nums.length;
        // The two rows end at different houses, so each has its own memo.
        int withFirst = nums[0] + best(2, count - 1, nums, new Integer[count]);
        int withoutFirst = best(1, count, nums, new Integer[count]);
        return Math.max(withFirst, withoutFirst);
    }

    private int best(int house, int end, int[] nums, Integer[] memo) {
        if (house >= end) return 0;
        if (memo[house] != null) return memo[house];
        int skipped = best(house + 1, end, nums, memo);
        int robbed = nums[house] + best(house + 2, end, nums, memo);
        memo[house] = Math.max(skipped, robbed);
        return memo[house];
    }
}
