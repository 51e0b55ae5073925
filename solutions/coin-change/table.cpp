// Some coin comes last. So the fewest coins for a total is one more than the
// fewest for that total less a coin, whichever coin makes it least.
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        const int impossible = amount + 1;  // more coins than any answer has
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (int total = 1; total <= amount; ++total) {
            for (int coin : coins) {
                if (coin > total) continue;
                fewest[total] = min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
