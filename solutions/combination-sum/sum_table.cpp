// table[s] lists the combinations that add up to s. Each candidate is done
// with before the next comes in, so a combination is built in one order only.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
        vector<vector<vector<int>>> table(target + 1);
        table[0].emplace_back();
        for (int value : candidates) {
            // Going up, a sum may build on one that already has this value.
            for (int total = value; total <= target; ++total) {
                for (vector<int> picks : table[total - value]) {
                    picks.push_back(value);
                    table[total].push_back(std::move(picks));
                }
            }
        }
        return std::move(table[target]);
    }
};
