// A heap gives the largest. A number that has left the window does no harm
// until it is on top, so it is removed only then.
class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        int length = nums.size();
        priority_queue<pair<int, int>> heap;  // each number, with its index
        vector<int> largest;
        for (int right = 0; right < length; ++right) {
            heap.emplace(nums[right], right);
            while (heap.top().second <= right - k) heap.pop();
            if (right >= k - 1) largest.push_back(heap.top().first);
        }
        return largest;
    }
};
