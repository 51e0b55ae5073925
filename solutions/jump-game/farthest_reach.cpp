// A jump may fall short, so every index up to the farthest one is in reach.
// The walk is stuck only if it gets ahead of that.
class Solution {
public:
    bool canJump(vector<int>& nums) {
        int count = nums.size(), reach = 0;
        for (int at = 0; at < count; ++at) {
            if (at > reach) return false;
            reach = max(reach, at + nums[at]);
        }
        return true;
    }
};
