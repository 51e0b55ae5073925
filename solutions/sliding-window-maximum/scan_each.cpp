// Search each window for its largest number.
class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        int length = nums.size();
        vector<int> largest;
        for (int start = 0; start + k <= length; ++start) {
            largest.push_back(*max_element(nums.begin() + start, nums.begin() + start + k));
        }
        return largest;
    }
};
