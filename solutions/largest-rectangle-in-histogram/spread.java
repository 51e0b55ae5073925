// The best rectangle is as tall as one of its bars. Spread each bar both ways
// until a lower one is in the way.
class Solution {
    public int largestRectangleArea(int[] heights) {
        int largest = 0;
        for (int bar = 0; bar < heights.length; bar++) {
            int height = heights[bar], left = bar, right = bar;
            while (left > 0 && heights[left - 1] >= height) left--;
            while (right + 1 < heights.length && heights[right + 1] >= height) right++;
            largest = Math.max(largest, height * (right - left + 1));
        }
        return largest;
    }
}
