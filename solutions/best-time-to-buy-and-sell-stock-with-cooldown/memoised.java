// Each day, trade or wait. A sale skips the next day, which is the cooldown.
class Solution {
    public int maxProfit(int[] prices) {
        return bestFrom(0, false, prices, new Integer[prices.length][2]);
    }

    private int bestFrom(int day, boolean isHolding, int[] prices, Integer[][] memo) {
        if (day >= prices.length) return 0;
        int state = isHolding ? 1 : 0;
        if (memo[day][state] != null) return memo[day][state];
        int trade = isHolding
                ? bestFrom(day + 2, false, prices, memo) + prices[day]
                : bestFrom(day + 1, true, prices, memo) - prices[day];
        memo[day][state] = Math.max(trade, bestFrom(day + 1, isHolding, prices, memo));
        return memo[day][state];
    }
}
