// Choices from a sorted list come out sorted, so a set can tell the repeats.
class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        set<vector<int>> found;
        for (size_t first = 0; first < nums.size(); ++first) {
            for (size_t second = first + 1; second < nums.size(); ++second) {
                for (size_t third = second + 1; third < nums.size(); ++third) {
                    if (nums[first] + nums[second] + nums[third] == 0) {
                        found.insert({nums[first], nums[second], nums[third]});
                    }
                }
            }
        }
        return vector<vector<int>>(found.begin(), found.end());
    }
};
