// Choose a value for each place, not a position in nums. Equal numbers are
// then a single choice, and no permutation is built twice.
class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        for (int num : nums) ++left[num];
        arrange(nums.size());
        return std::move(found);
    }

private:
    unordered_map<int, int> left;  // the unused copies of each value
    vector<int> order;
    vector<vector<int>> found;

    void arrange(size_t n) {
        if (order.size() == n) {
            found.push_back(order);
            return;
        }
        for (auto& [value, copies] : left) {
            if (copies == 0) continue;
            --copies;
            order.push_back(value);
            arrange(n);
            order.pop_back();
            ++copies;
        }
    }
};
