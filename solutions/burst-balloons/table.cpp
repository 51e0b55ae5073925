// best[left][right] is the most for the balloons strictly between those two.
// The one that goes last has the two ends as its neighbours, and until then
// keeps its two sides apart.
class Solution {
public:
    int maxCoins(vector<int>& nums) {
        int count = nums.size() + 2;
        vector<int> values(count, 1);
        copy(nums.begin(), nums.end(), values.begin() + 1);
        vector<vector<int>> best(count, vector<int>(count));
        for (int width = 2; width < count; ++width) {
            for (int left = 0; left + width < count; ++left) {
                int right = left + width;
                int ends = values[left] * values[right];
                for (int last = left + 1; last < right; ++last) {
                    int sides = best[left][last] + best[last][right];
                    int coins = sides + ends * values[last];
                    best[left][right] = max(best[left][right], coins);
                }
            }
        }
        return best[0][count - 1];
    }
};
