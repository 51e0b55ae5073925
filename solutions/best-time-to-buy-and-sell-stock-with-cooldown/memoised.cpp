// Each day, trade or wait. A sale skips the next day, which is the cooldown.
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        Memo memo(prices.size());
        return bestFrom(0, false, prices, memo);
    }

private:
    using Memo = vector<array<optional<int>, 2>>;

    int bestFrom(size_t day, bool isHolding, const vector<int>& prices, Memo& memo) {
        if (day >= prices.size()) return 0;
        optional<int>& known = memo[day][isHolding];
        if (known.has_value()) return *known;
        int trade = isHolding ? bestFrom(day + 2, false, prices, memo) + prices[day]
                              : bestFrom(day + 1, true, prices, memo) - prices[day];
        known = max(trade, bestFrom(day + 1, isHolding, prices, memo));
        return *known;
    }
};
