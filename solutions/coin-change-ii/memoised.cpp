// A kind of coin that has been passed never comes back, so no way is counted in
// two orders.
class Solution {
public:
    int change(int amount, vector<int>& coins) {
        Memo memo(coins.size(), vector<int>(amount + 1, unknown));
        return ways(0, amount, coins, memo);
    }

private:
    using Memo = vector<vector<int>>;
    static constexpr int unknown = -1;

    // Only counts that are part of the answer are asked for, so none overflows.
    int ways(size_t kind, int left, const vector<int>& coins, Memo& memo) {
        if (left == 0) return 1;
        if (left < 0 || kind == coins.size()) return 0;
        int& count = memo[kind][left];
        if (count == unknown) {
            count = ways(kind, left - coins[kind], coins, memo) + ways(kind + 1, left, coins, memo);
        }
        return count;
    }
};
