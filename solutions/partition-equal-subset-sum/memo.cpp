// One group must make half of the total. Take or leave each number, and
// remember the answer for each index and what is left to make.
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        Memo memo(nums.size(), vector<optional<bool>>(total / 2 + 1));
        return canMake(total / 2, 0, nums, memo);
    }

private:
    using Memo = vector<vector<optional<bool>>>;

    bool canMake(int left, size_t start, const vector<int>& nums, Memo& memo) {
        if (left == 0) return true;
        if (left < 0 || start == nums.size()) return false;
        optional<bool>& known = memo[start][left];
        if (!known.has_value()) {
            known = canMake(left - nums[start], start + 1, nums, memo) ||
                    canMake(left, start + 1, nums, memo);
        }
        return *known;
    }
};
