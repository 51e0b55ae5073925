// verdict: runtime-error
// The answer fits an int, but the counts for smaller amounts need not.
class Solution {
public:
    int change(int amount, vector<int>& coins) {
        vector<int> ways(amount + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; ++total) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
};
