// The best balance at the end of each day: holding a share, having sold one that
// day, and being free to buy. A sale reaches the free state a day late, which is
// the cooldown.
class Solution {
    public int maxProfit(int[] prices) {
        int days = prices.length;
        int[] holding = new int[days], sold = new int[days], free = new int[days];
        holding[0] = -prices[0];
        for (int day = 1; day < days; day++) {
            holding[day] = Math.max(holding[day - 1], free[day - 1] - prices[day]);
            sold[day] = holding[day - 1] + prices[day];
            free[day] = Math.max(free[day - 1], sold[day - 1]);
        }
        return Math.max(sold[days - 1], free[days - 1]);
    }
}
