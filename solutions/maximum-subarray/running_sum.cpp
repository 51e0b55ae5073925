// The best stretch that ends at a number extends the best one before it,
// unless that has a negative sum and is better dropped.
class Solution {
public:
    int maxSubArray(vector<int>& nums) {
        int best = nums[0], endingHere = 0;
        for (int number : nums) {
            endingHere = max(endingHere, 0) + number;
            best = max(best, endingHere);
        }
        return best;
    }
};
