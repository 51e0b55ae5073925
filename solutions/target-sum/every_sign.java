// Give each number a plus and then a minus, and count the totals that match.
class Solution {
    public int findTargetSumWays(int[] nums, int target) {
        return ways(0, 0, nums, target);
    }

    private int ways(int at, int total, int[] nums, int target) {
        if (at == nums.length) return total == target ? 1 : 0;
        return ways(at + 1, total + nums[at], nums, target)
                + ways(at + 1, total - nums[at], nums, target);
    }
}
