// The heights on the stack rise. A popped bar's rectangle lies between the bar
// below it on the stack and the bar that pops it.
class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int bars = heights.size(), largest = 0;
        stack<int> rising;  // indices
        for (int right = 0; right <= bars; ++right) {
            // A bar of height 0 after the last pops all that are left.
            int height = right < bars ? heights[right] : 0;
            while (!rising.empty() && heights[rising.top()] >= height) {
                int popped = heights[rising.top()];
                rising.pop();
                int left = rising.empty() ? 0 : rising.top() + 1;
                largest = max(largest, popped * (right - left));
            }
            rising.push(right);
        }
        return largest;
    }
};
