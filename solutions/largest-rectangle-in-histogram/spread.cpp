// The best rectangle is as tall as one of its bars. Spread each bar both ways
// until a lower one is in the way.
class Solution {
public:
    int largestRectangleArea(vector<int>& heights) {
        int bars = heights.size(), largest = 0;
        for (int bar = 0; bar < bars; ++bar) {
            int height = heights[bar], left = bar, right = bar;
            while (left > 0 && heights[left - 1] >= height) --left;
            while (right + 1 < bars && heights[right + 1] >= height) ++right;
            largest = max(largest, height * (right - left + 1));
        }
        return largest;
    }
};
