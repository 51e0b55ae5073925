// canMake[count][target] says whether some of the first `count` numbers add up
// to the target. The last of those numbers is either left or taken.
class Solution {
public:
    bool canPartition(vector<int>& nums) {
        int total = accumulate(nums.begin(), nums.end(), 0);
        if (total % 2 != 0) return false;
        int half = total / 2;
        vector<vector<bool>> canMake(nums.size() + 1, vector<bool>(half + 1));
        canMake[0][0] = true;
        for (size_t count = 1; count <= nums.size(); ++count) {
            int num = nums[count - 1];
            for (int target = 0; target <= half; ++target) {
                bool byLeaving = canMake[count - 1][target];
                bool byTaking = target >= num && canMake[count - 1][target - num];
                canMake[count][target] = byLeaving || byTaking;
            }
        }
        return canMake.back()[half];
    }
};
