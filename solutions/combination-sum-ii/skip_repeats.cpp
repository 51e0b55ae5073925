// Sorting puts equal values together. Only the first of them is tried for any
// one place in the combination, since the others would repeat its results.
class Solution {
public:
    vector<vector<int>> combinationSum2(vector<int>& candidates, int target) {
        sort(candidates.begin(), candidates.end());
        pick(candidates, 0, target);
        return std::move(found);
    }

private:
    vector<int> picks;
    vector<vector<int>> found;

    void pick(const vector<int>& values, size_t start, int left) {
        if (left == 0) {
            found.push_back(picks);
            return;
        }
        for (size_t i = start; i < values.size(); ++i) {
            if (values[i] > left) break;  // the rest are bigger still
            if (i > start && values[i] == values[i - 1]) continue;
            picks.push_back(values[i]);
            pick(values, i + 1, left - values[i]);
            picks.pop_back();
        }
    }
};
