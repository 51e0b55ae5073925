// Skip a house and keep the best up to one back, or rob it and add its cash to
// the best up to two back.
class Solution {
public:
    int rob(vector<int>& nums) {
        int twoBack = 0, oneBack = 0;
        for (int cash : nums) {
            int best = max(oneBack, twoBack + cash);
            twoBack = oneBack;
            oneBack = best;
        }
        return oneBack;
    }
};
