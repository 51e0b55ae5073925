// Pick numbers in rising order, so that each combination is built only once.
// A number stays on offer after it is picked, since it may repeat.
class Solution {
public:
    vector<vector<int>> combinationSum(vector<int>& candidates, int target) {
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
            picks.push_back(values[i]);
            pick(values, i, left - values[i]);
            picks.pop_back();
        }
    }
};
