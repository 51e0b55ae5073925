// If the numbers with a plus add up to p, the result is p - (total - p). So
// count the subsets whose sum is (total + target) / 2. Going down through the
// sums uses each number at most once.
class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (abs(target) > total || (total + target) % 2 != 0) return 0;
        int goal = (total + target) / 2;
        vector<int> ways(goal + 1);
        ways[0] = 1;
        for (int number : nums) {
            for (int part = goal; part >= number; --part) {
                ways[part] += ways[part - number];
            }
        }
        return ways[goal];
    }
};
