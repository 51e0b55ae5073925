// One group must make half of the total, so track the sums that can be made.
// They are updated from high to low, so that no number is used twice.
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 == 1) return false;
        int half = total / 2;
        vector<bool> canMake(half + 1);
        canMake[0] = true;
        for (int num : nums) {
            for (int target = half; target >= num; --target) {
                if (canMake[target - num]) canMake[target] = true;
            }
        }
        return canMake[half];
    }
};
