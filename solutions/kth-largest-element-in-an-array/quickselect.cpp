// Split the range into numbers larger than a random pivot, equal to it, and
// smaller. Go on only in the part that holds index k - 1. The equal ones are
// those from `first` to `last`.
class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        int low = 0, high = int(nums.size()) - 1;
        while (true) {
            int pivot = nums[low + rand() % (high - low + 1)];
            int first = low, at = low, last = high;
            while (at <= last) {
                if (nums[at] > pivot) swap(nums[at++], nums[first++]);
                else if (nums[at] < pivot) swap(nums[at], nums[last--]);
                else ++at;
            }

            if (k - 1 < first) high = first - 1;
            else if (k - 1 > last) low = last + 1;
            else return pivot;
        }
    }
};
