// Pay one coin, and solve what is left. Each remainder's answer is remembered,
// even when there is no way to pay it.
class Solution {
    private int impossible;
    private Integer[] memo;

    public int coinChange(int[] coins, int amount) {
        impossible = amount + 1; // more coins than any answer has
        memo = new Integer[amount + 1];
        int best = fewest(coins, amount);
        return best == impossible ? -1 : best;
    }

    private int fewest(int[] coins, int left) {
        if (left == 0) return 0;
        if (memo[left] != null) return memo[left];
        int best = impossible;
        for (int coin : coins) {
            if (coin <= left) best = Math.min(best, fewest(coins, left - coin) + 1);
        }
        memo[left] = best;
        return best;
    }
}
