// Robbing the first house rules out the second and the last. Whether it is
// robbed or skipped, what is left is a straight row.
class Solution {
public:
    int rob(vector<int>& nums) {
        int count = nums.size();
        vector<int> memo(count, unknown);
        int withFirst = nums[0] + best(2, count - 1, nums, memo);
        memo.assign(count, unknown);  // the other row ends at a different house
        int withoutFirst = best(1, count, nums, memo);
        return max(withFirst, withoutFirst);
    }

private:
    static constexpr int unknown = -1;

    int best(int house, int end, const vector<int>& nums, vector<int>& memo) {
        if (house >= end) return 0;
        if (memo[house] != unknown) return memo[house];
        int skipped = best(house + 1, end, nums, memo);
        int robbed = nums[house] + best(house + 2, end, nums, memo);
        return memo[house] = max(skipped, robbed);
    }
};
