// A wall is the tallest bar seen from one end. The lower wall sets the level
// on its own side, since the other side is known to be at least as high.
impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut water, mut left_wall, mut right_wall) = (0, 0, 0);
        let (mut left, mut right) = (0, height.len() - 1);
        while left < right {
            left_wall = height[left].max(left_wall);
            right_wall = height[right].max(right_wall);
            if left_wall < right_wall {
                water += left_wall - height[left];
                left += 1;
            } else {
                water += right_wall - height[right];
                right -= 1;
            }
        }
        water
    }
}
