// Measure every container.
class Solution {
    public int maxArea(int[] height) {
        int most = 0;
        for (int left = 0; left < height.length; left++) {
            for (int right = left + 1; right < height.length; right++) {
                int depth = Math.min(height[left], height[right]);
                most = Math.max(most, (right - left) * depth);
            }
        }
        return most;
    }
}
