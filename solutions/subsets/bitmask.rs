// A subset is a yes or a no for each number, and so is a mask of n bits.
// Counting from 0 to 2^n - 1 meets every mask once.
impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let n = nums.len();
        let select = |mask: usize| {
            let kept = (0..n).filter(|i| mask & (1 << i) != 0);
            kept.map(|i| nums[i]).collect()
        };
        (0..1 << n).map(select).collect()
    }
}
