// From the sorted order, step to the next larger one until there is none. Every
// step goes strictly up and skips nothing, so each order comes exactly once.
class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        vector<vector<int>> found{nums};
        while (advance(nums)) found.push_back(nums);
        return found;
    }

private:
    // The library has this step as `next_permutation`.
    bool advance(vector<int>& nums) {
        // After the last rise the list only falls, so that tail is as large as it gets.
        int n = nums.size(), at = n - 2;
        while (at >= 0 && nums[at] >= nums[at + 1]) --at;
        if (at < 0) return false;
        int larger = n - 1;
        while (nums[larger] <= nums[at]) --larger;
        swap(nums[at], nums[larger]);
        reverse(nums.begin() + at + 1, nums.end());
        return true;
    }
};
