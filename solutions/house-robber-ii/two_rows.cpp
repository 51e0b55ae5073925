// The first house or the last is left alone, and without it the ring is a
// straight row. So solve both rows, and take the better.
class Solution {
public:
    int rob(vector<int>& nums) {
        auto robRow = [&](int start, int end) {
            int twoBack = 0, oneBack = 0;
            for (int house = start; house < end; ++house) {
                int best = max(oneBack, twoBack + nums[house]);
                twoBack = oneBack;
                oneBack = best;
            }
            return oneBack;
        };

        int count = nums.size();
        if (count == 1) return nums[0];
        return max(robRow(0, count - 1), robRow(1, count));
    }
};
