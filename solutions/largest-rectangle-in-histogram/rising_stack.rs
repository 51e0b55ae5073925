// The heights on the stack rise. A popped bar's rectangle lies between the bar
// below it on the stack and the bar that pops it.
impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut rising: Vec<usize> = Vec::new();
        let mut largest = 0;
        // A bar of height 0 after the last pops all that are left.
        for (right, &height) in heights.iter().chain(&[0]).enumerate() {
            while let Some(&bar) = rising.last() {
                if heights[bar] < height {
                    break;
                }
                rising.pop();
                let left = rising.last().map_or(0, |lower| lower + 1);
                largest = largest.max(heights[bar] * (right - left) as i32);
            }
            rising.push(right);
        }
        largest
    }
}
