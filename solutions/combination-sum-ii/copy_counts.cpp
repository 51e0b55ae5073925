// Two combinations differ only in how many copies of each value they take.
// Decide that once for each value, and none can be built twice.
class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        map<int, int> counts;
        for (int value : candidates) ++counts[value];
        stock.assign(counts.begin(), counts.end());
        take(0, target);
        return std::move(found);
    }

private:
    vector<pair<int, int>> stock;  // value, count
    vector<int> picks;
    vector<vector<int>> found;

    void take(size_t at, int left) {
        if (left == 0) {
            found.push_back(picks);
            return;
        }
        if (at == stock.size()) return;
        auto [value, count] = stock[at];
        if (value > left) return;  // the rest are bigger still
        take(at + 1, left);
        size_t before = picks.size();
        for (int copies = 1; copies <= min(count, left / value); ++copies) {
            picks.push_back(value);
            take(at + 1, left - copies * value);
        }
        picks.resize(before);
    }
};
