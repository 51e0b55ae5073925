// Pay one coin, and solve what is left. Each remainder's answer is remembered,
// even when there is no way to pay it.
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        impossible = amount + 1;  // more coins than any answer has
        memo.assign(amount + 1, nullopt);
        int best = fewest(coins, amount);
        return best == impossible ? -1 : best;
    }

private:
    int impossible = 0;
    vector<optional<int>> memo;

    int fewest(const vector<int>& coins, int left) {
        if (left == 0) return 0;
        if (memo[left]) return *memo[left];
        int best = impossible;
        for (int coin : coins) {
            if (coin <= left) best = min(best, fewest(coins, left - coin) + 1);
        }
        memo[left] = best;
        return best;
    }
};
