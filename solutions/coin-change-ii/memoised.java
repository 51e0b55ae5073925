// A kind of coin that has been passed never comes back, so no way is counted in
// two orders.
class Solution {
    private static final int UNKNOWN = -1;

    public int change(int amount, int[] coins) {
        int[][] memo = new int[coins.length][amount + 1];
        for (int[] row : memo) Arrays.fill(row, UNKNOWN);
        return ways(0, amount, coins, memo);
    }

    // Only counts that are part of the answer are asked for, so none overflows.
    private int ways(int kind, int left, int[] coins, int[][] memo) {
        if (left == 0) return 1;
        if (left < 0 || kind == coins.length) return 0;
        if (memo[kind][left] == UNKNOWN) {
            memo[kind][left] = ways(kind, left - coins[kind], coins, memo)
                    + ways(kind + 1, left, coins, memo);
        }
        return memo[kind][left];
    }
}
