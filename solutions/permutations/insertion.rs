// Put each new number into every gap of every permutation of the numbers
// before it.
impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found: Vec<Vec<i32>> = vec![Vec::new()];
        for num in nums {
            let mut longer = Vec::new();
            for order in &found {
                for gap in 0..=order.len() {
                    longer.push([&order[..gap], &[num], &order[gap..]].concat());
                }
            }
            found = longer;
        }
        found
    }
}
