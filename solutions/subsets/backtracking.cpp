// Grow one list, only ever with a number from further right. Each stage of
// that list is a subset, and there is just one way to reach it.
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        grow(nums, 0);
        return std::move(found);
    }

private:
    vector<int> chosen;
    vector<vector<int>> found;

    void grow(const vector<int>& nums, size_t start) {
        found.push_back(chosen);
        for (size_t i = start; i < nums.size(); ++i) {
            chosen.push_back(nums[i]);
            grow(nums, i + 1);
            chosen.pop_back();
        }
    }
};
