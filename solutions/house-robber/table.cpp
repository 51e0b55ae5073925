// best[count] is the most from the first `count` houses. The last of those is
// either skipped, or robbed along with the best before its neighbour.
class Solution {
public:
    int rob(vector<int>& nums) {
        vector<int> best(nums.size() + 1);
        best[1] = nums[0];
        for (size_t count = 2; count <= nums.size(); ++count) {
            best[count] = max(best[count - 1], best[count - 2] + nums[count - 1]);
        }
        return best.back();
    }
};
