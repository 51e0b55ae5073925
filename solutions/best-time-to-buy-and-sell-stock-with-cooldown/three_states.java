// The best balance at the end of a day, in each of three states: holding a
// share, having sold one that day, and being free to buy. A sale reaches the
// free state a day late, which is the cooldown.
class Solution {
    public int maxProfit(int[] prices) {
        int holding = -prices[0], sold = 0, free = 0;
        for (int price : prices) {
            int soldToday = holding + price;
            holding = Math.max(holding, free - price);
            free = Math.max(free, sold);
            sold = soldToday;
        }
        return Math.max(sold, free);
    }
}
