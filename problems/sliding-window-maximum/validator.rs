impl Solution {
    pub fn is_valid(nums: Vec<i32>, k: i32) -> bool {
        k as usize <= nums.len()
    }
}
