// Two equal numbers tried in the same place lead to the same subsets. Sort,
// so that they are neighbours, and try only the first.
class Solution {
public:
    vector<vector<int>> subsetsWithDup(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        grow(nums, 0);
        return std::move(found);
    }

private:
    vector<int> chosen;
    vector<vector<int>> found;

    void grow(const vector<int>& nums, size_t start) {
        found.push_back(chosen);
        for (size_t i = start; i < nums.size(); ++i) {
            if (i > start && nums[i] == nums[i - 1]) continue;
            chosen.push_back(nums[i]);
            grow(nums, i + 1);
            chosen.pop_back();
        }
    }
};
