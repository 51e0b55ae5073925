// The balloon that goes last in a stretch keeps its two sides apart, and then
// has the ends of the stretch as its neighbours.
class Solution {
    private static final int UNKNOWN = -1;

    public int maxCoins(int[] nums) {
        int count = nums.length + 2;
        int[] values = new int[count];
        values[0] = values[count - 1] = 1;
        System.arraycopy(nums, 0, values, 1, nums.length);
        int[][] memo = new int[count][count];
        for (int[] row : memo) Arrays.fill(row, UNKNOWN);
        return best(0, count - 1, values, memo);
    }

    private int best(int left, int right, int[] values, int[][] memo) {
        if (memo[left][right] != UNKNOWN) return memo[left][right];
        int ends = values[left] * values[right];
        int most = 0;
        for (int last = left + 1; last < right; last++) {
            int sides = best(left, last, values, memo) + best(last, right, values, memo);
            most = Math.max(most, sides + ends * values[last]);
        }
        memo[left][right] = most;
        return most;
    }
}
