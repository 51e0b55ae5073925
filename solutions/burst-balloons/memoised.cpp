// The balloon that goes last in a stretch keeps its two sides apart, and then
// has the ends of the stretch as its neighbours.
class Solution {
public:
    int maxCoins(vector<int>& nums) {
        vector<int> values = {1};
        values.insert(values.end(), nums.begin(), nums.end());
        values.push_back(1);
        int count = values.size();
        Memo memo(count, vector<int>(count, unknown));
        return best(0, count - 1, values, memo);
    }

private:
    using Memo = vector<vector<int>>;
    static constexpr int unknown = -1;

    int best(int left, int right, const vector<int>& values, Memo& memo) {
        if (memo[left][right] != unknown) return memo[left][right];
        int ends = values[left] * values[right];
        int most = 0;
        for (int last = left + 1; last < right; ++last) {
            int sides = best(left, last, values, memo) + best(last, right, values, memo);
            most = max(most, sides + ends * values[last]);
        }
        return memo[left][right] = most;
    }
};
