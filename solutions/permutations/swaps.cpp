// The numbers before `place` are settled, and the rest are unused. Swap each
// unused one into that place, arrange the others, and swap it back.
class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        arrange(nums, 0);
        return std::move(found);
    }

private:
    vector<vector<int>> found;

    void arrange(vector<int>& nums, size_t place) {
        if (place == nums.size()) {
            found.push_back(nums);
            return;
        }
        for (size_t i = place; i < nums.size(); ++i) {
            swap(nums[place], nums[i]);
            arrange(nums, place + 1);
            swap(nums[place], nums[i]);
        }
    }
};
