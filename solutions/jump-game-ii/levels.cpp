// The indices that need the same number of jumps form a stretch. To go past
// its end takes one more jump, which gets as far as any of them can reach.
class Solution {
public:
    int jump(vector<int>& nums) {
        int last = nums.size() - 1;
        int jumps = 0, end = 0, farthest = 0;
        for (int at = 0; at < last; ++at) {
            farthest = max(farthest, at + nums[at]);
            if (at == end) {
                ++jumps;
                end = farthest;
            }
        }
        return jumps;
    }
};
