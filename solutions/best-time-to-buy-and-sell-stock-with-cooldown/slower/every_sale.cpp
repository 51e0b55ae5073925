// Each day of buying tries every later day of selling.
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int days = prices.size();
        vector<int> bestFrom(days + 2);
        for (int buy = days - 1; buy >= 0; buy--) {
            int best = bestFrom[buy + 1];
            for (int sell = buy + 1; sell < days; sell++) {
                best = max(best, prices[sell] - prices[buy] + bestFrom[sell + 2]);
            }
            bestFrom[buy] = best;
        }
        return bestFrom[0];
    }
};
