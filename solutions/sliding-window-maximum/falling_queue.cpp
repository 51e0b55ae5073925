// A number is of no more use once one as large comes after it. The rest fall
// from front to back, so the front is the largest of the window.
class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        int length = nums.size();
        deque<int> candidates;  // indices
        vector<int> largest;
        for (int right = 0; right < length; ++right) {
            int number = nums[right];
            while (!candidates.empty() && nums[candidates.back()] <= number) {
                candidates.pop_back();
            }
            candidates.push_back(right);
            if (candidates.front() == right - k) candidates.pop_front();
            if (right >= k - 1) largest.push_back(nums[candidates.front()]);
        }
        return largest;
    }
};
