// The kinds of coin come in one at a time, so no way is counted in two orders.
// Going up through the totals lets a coin be used again.
class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, as a count that is no part of the answer may overflow.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; ++total) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
