// The heights on the stack rise. A popped bar's rectangle lies between the bar
// below it on the stack and the bar that pops it.
class Solution {
    public int largestRectangleArea(int[] heights) {
        Deque<Integer> rising = new ArrayDeque<>(); // indices
        int largest = 0;
        for (int right = 0; right <= heights.length; right++) {
            // A bar of height 0 after the last pops all that are left.
            int height = right < heights.length ? heights[right] : 0;
            while (!rising.isEmpty() && heights[rising.peek()] >= height) {
                int popped = heights[rising.pop()];
                int left = rising.isEmpty() ? 0 : rising.peek() + 1;
                largest = Math.max(largest, popped * (right - left));
            }
            rising.push(right);
        }
        return largest;
    }
}
