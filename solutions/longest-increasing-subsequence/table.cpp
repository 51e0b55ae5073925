// A subsequence that ends at a number extends one that ends at an earlier,
// smaller number. Try them all.
class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> endingAt(nums.size(), 1);
        for (size_t last = 0; last < nums.size(); ++last) {
            for (size_t before = 0; before < last; ++before) {
                if (nums[before] < nums[last]) {
                    endingAt[last] = max(endingAt[last], endingAt[before] + 1);
                }
            }
        }
        return *max_element(endingAt.begin(), endingAt.end());
    }
};
