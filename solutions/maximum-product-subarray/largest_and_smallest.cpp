// A negative number turns the smallest product into the largest. So carry
// both, for the subarrays that end at the current number.
class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int best = nums[0], largest = 1, smallest = 1;
        for (int num : nums) {
            int fromLargest = num * largest, fromSmallest = num * smallest;
            largest = max({num, fromLargest, fromSmallest});
            smallest = min({num, fromLargest, fromSmallest});
            best = max(best, largest);
        }
        return best;
    }
};
