// ways[kinds][total] counts the ways to pay the total with the first `kinds`
// kinds of coin. A way has no coin of the last kind, or has one and maybe more.
class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Unsigned, as a count that is no part of the answer may overflow.
        vector<vector<unsigned>> ways(coins.size() + 1, vector<unsigned>(amount + 1));
        ways[0][0] = 1;
        for (size_t kinds = 1; kinds <= coins.size(); ++kinds) {
            int coin = coins[kinds - 1];
            for (int total = 0; total <= amount; ++total) {
                ways[kinds][total] = ways[kinds - 1][total];
                if (total >= coin) ways[kinds][total] += ways[kinds][total - coin];
            }
        }
        return ways.back()[amount];
    }
};
