// Try each element with all that come after it.
class Solution {
public:
    vector<int> twoSum(vector<int>& nums, int target) {
        int n = nums.size();
        for (int first = 0; first < n; ++first) {
            int partner = target - nums[first];
            for (int second = first + 1; second < n; ++second) {
                if (nums[second] == partner) return {first, second};
            }
        }
        return {};
    }
};
