// The shorter wall can do no better with a nearer partner: the container would
// be narrower, and no deeper. So measure the pair, and drop that wall.
impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let mut most = 0;
        let (mut left, mut right) = (0, height.len() - 1);
        while left < right {
            let depth = height[left].min(height[right]);
            most = most.max((right - left) as i32 * depth);
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        most
    }
}
