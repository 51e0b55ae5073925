// Choices that reach the same total have the same future, so only count them.
class Solution {
public:
    int findTargetSumWays(vector<int>& nums, int target) {
        unordered_map<int, int> ways = {{0, 1}};
        for (int number : nums) {
            unordered_map<int, int> after;
            for (auto [total, count] : ways) {
                after[total + number] += count;
                after[total - number] += count;
            }
            ways = std::move(after);
        }
        return ways[target];
    }
};
