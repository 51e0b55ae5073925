// Fill the places from the left, trying each number that is not yet in use.
// Its flag is cleared on the way back, which frees it for a later place.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        used.assign(nums.size(), false);
        arrange(nums);
        return std::move(found);
    }

private:
    vector<bool> used;
    vector<int> order;
    vector<vector<int>> found;

    void arrange(const vector<int>& nums) {
        if (order.size() == nums.size()) {
            found.push_back(order);
            return;
        }
        for (size_t i = 0; i < nums.size(); ++i) {
            if (used[i]) continue;
            used[i] = true;
            order.push_back(nums[i]);
            arrange(nums);
            order.pop_back();
            used[i] = false;
        }
    }
};
