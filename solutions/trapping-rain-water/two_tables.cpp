// Running maxima give the tallest bar up to each index, and from it onwards.
// The water there rises to the lower of the two.
class Solution {
public:
    int trap(vector<int>& height) {
        int n = height.size();
        vector<int> leftWalls = height, rightWalls = height;
        for (int i = 1; i < n; ++i) leftWalls[i] = max(leftWalls[i - 1], height[i]);
        for (int i = n - 2; i >= 0; --i) rightWalls[i] = max(rightWalls[i + 1], height[i]);
        int water = 0;
        for (int i = 0; i < n; ++i) water += min(leftWalls[i], rightWalls[i]) - height[i];
        return water;
    }
};
