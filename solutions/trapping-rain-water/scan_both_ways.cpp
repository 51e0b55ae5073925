// Water above a bar rises to the lower of the tallest bars on its two sides.
// The bar counts on both, so the depth is never negative.
class Solution {
public:
    int trap(vector<int>& height) {
        int water = 0;
        for (auto bar = height.begin(); bar != height.end(); ++bar) {
            int leftWall = *max_element(height.begin(), bar + 1);
            int rightWall = *max_element(bar, height.end());
            water += min(leftWall, rightWall) - *bar;
        }
        return water;
    }
};
