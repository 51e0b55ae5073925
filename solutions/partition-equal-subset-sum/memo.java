// One group must make half of the total. Take or leave each number, and
// remember the answer for each index and what is left to make.
class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 != 0) return false;
        return canMake(total / 2, 0, nums, new Boolean[nums.length][total / 2 + 1]);
    }

    private boolean canMake(int left, int start, int[] nums, Boolean[][] memo) {
        if (left == 0) return true;
        if (left < 0 || start == nums.length) return false;
        if (memo[start][left] == null) {
            memo[start][left] = canMake(left - nums[start], start + 1, nums, memo)
                    || canMake(left, start + 1, nums, memo);
        }
        return memo[start][left];
    }
}
