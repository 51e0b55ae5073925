// The best balance at the end of each day: holding a share, having sold one that
// day, and being free to buy. A sale reaches the free state a day late, which is
// the cooldown.
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int days = prices.size();
        vector<int> holding(days), sold(days), free(days);
        holding[0] = -prices[0];
        for (int day = 1; day < days; ++day) {
            holding[day] = max(holding[day - 1], free[day - 1] - prices[day]);
            sold[day] = holding[day - 1] + prices[day];
            free[day] = max(free[day - 1], sold[day - 1]);
        }
        return max(sold.back(), free.back());
    }
};
