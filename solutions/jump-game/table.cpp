// An index leads to the end if it can jump to one that does.
class Solution {
public:
    bool canJump(vector<int>& nums) {
        int last = nums.size() - 1;
        vector<bool> isGood(nums.size());
        isGood[last] = true;
        for (int at = last - 1; at >= 0; --at) {
            int farthest = min(at + nums[at], last);
            for (int landing = at + 1; landing <= farthest; ++landing) {
                if (isGood[landing]) {
                    isGood[at] = true;
                    break;
                }
            }
        }
        return isGood[0];
    }
};
