// Rob a house and go on from two along, or skip it and go on from the next. The
// best from each house is remembered.
class Solution {
public:
    int rob(vector<int>& nums) {
        vector<int> memo(nums.size(), unknown);
        return bestFrom(0, nums, memo);
    }

private:
    static constexpr int unknown = -1;

    int bestFrom(size_t house, const vector<int>& nums, vector<int>& memo) {
        if (house >= nums.size()) return 0;
        if (memo[house] != unknown) return memo[house];
        int skipped = bestFrom(house + 1, nums, memo);
        int robbed = nums[house] + bestFrom(house + 2, nums, memo);
        return memo[house] = max(skipped, robbed);
    }
};
