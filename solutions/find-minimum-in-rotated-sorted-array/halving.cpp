// The smallest always lies from `low` to `high`. A middle that is above the
// right end comes before the drop, and any other comes after it.
class Solution {
public:
    int findMin(vector<int>& nums) {
        size_t low = 0, high = nums.size() - 1;
        while (low < high) {
            size_t middle = low + (high - low) / 2;
            if (nums[middle] > nums[high]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return nums[low];
    }
};
