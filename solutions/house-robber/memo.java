// Rob a house and go on from two along, or skip it and go on from the next. The
// best from each house is remembered.
class Solution {
    public int rob(int[] nums) {
        return bestFrom(0, nums, new Integer[nums.length]);
    }

    private int bestFrom(int house, int[] nums, Integer[] memo) {
        if (house >= nums.length) return 0;
        if (memo[house] != null) return memo[house];
        int skipped = bestFrom(house + 1, nums, memo);
        int robbed = nums[house] + bestFrom(house + 2, nums, memo);
        memo[house] = Math.max(skipped, robbed);
        return memo[house];
    }
}
