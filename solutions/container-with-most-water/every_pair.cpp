// Measure every container.
class Solution {
public:
    int maxArea(vector<int>& height) {
        int walls = height.size(), most = 0;
        for (int left = 0; left < walls; ++left) {
            for (int right = left + 1; right < walls; ++right) {
                int depth = min(height[left], height[right]);
                most = max(most, (right - left) * depth);
            }
        }
        return most;
    }
};
