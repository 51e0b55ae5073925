// The shorter wall can do no better with a nearer partner: the container would
// be narrower, and no deeper. So measure the pair, and drop that wall.
class Solution {
public:
    int maxArea(vector<int>& height) {
        int most = 0;
        int left = 0, right = height.size() - 1;
        while (left < right) {
            int depth = min(height[left], height[right]);
            most = max(most, (right - left) * depth);
            if (height[left] < height[right]) ++left;
            else --right;
        }
        return most;
    }
};
