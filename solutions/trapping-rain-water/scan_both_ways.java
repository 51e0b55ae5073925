// Water above a bar rises to the lower of the tallest bars on its two sides.
// The bar counts on both, so the depth is never negative.
class Solution {
    public int trap(int[] height) {
        int water = 0;
        for (int index = 0; index < height.length; index++) {
            int leftWall = height[index], rightWall = height[index];
            for (int other = 0; other < index; other++) {
                leftWall = Math.max(leftWall, height[other]);
            }
            for (int other = index + 1; other < height.length; other++) {
                rightWall = Math.max(rightWall, height[other]);
            }
            water += Math.min(leftWall, rightWall) - height[index];
        }
        return water;
    }
}
