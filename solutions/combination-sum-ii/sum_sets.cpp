// sets[s] holds the combinations that add up to s. Values arrive in sorted
// order, so a repeat is an equal list, which the set drops.
class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        vector<unordered_set<vector<int>, Hash>> sets(target + 1);
        sets[0].emplace();
        sort(candidates.begin(), candidates.end());
        for (int value : candidates) {
            // Going down, no sum builds on one that already has this entry.
            for (int total = target; total >= value; --total) {
                for (vector<int> picks : sets[total - value]) {
                    picks.push_back(value);
                    sets[total].insert(std::move(picks));
                }
            }
        }
        return vector<vector<int>>(sets[target].begin(), sets[target].end());
    }

private:
    // The standard library has no hash for a vector.
    struct Hash {
        size_t operator()(const vector<int>& values) const {
            size_t code = 1;
            for (int value : values) code = code * 131 + value;
            return code;
        }
    };
};
