// A wall is the tallest bar seen from one end. The lower wall sets the level
// on its own side, since the other side is known to be at least as high.
class Solution {
    public int trap(int[] height) {
        int water = 0, leftWall = 0, rightWall = 0;
        int left = 0, right = height.length - 1;
        while (left < right) {
            leftWall = Math.max(leftWall, height[left]);
            rightWall = Math.max(rightWall, height[right]);
            if (leftWall < rightWall) {
                water += leftWall - height[left];
                left++;
            } else {
                water += rightWall - height[right];
                right--;
            }
        }
        return water;
    }
}
