// Fix the least value, and close in on the other two from both ends. Trying
// each least and each middle value only once keeps repeats out.
class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int length = nums.size();
        vector<vector<int>> triplets;
        for (int first = 0; first < length && nums[first] <= 0; ++first) {
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            int left = first + 1, right = length - 1;
            while (left < right) {
                int sum = nums[first] + nums[left] + nums[right];
                if (sum < 0) {
                    ++left;
                } else if (sum > 0) {
                    --right;
                } else {
                    int middle = nums[left];
                    triplets.push_back({nums[first], middle, nums[right]});
                    while (left < right && nums[left] == middle) ++left;
                }
            }
        }
        return triplets;
    }
};
