impl Solution {
    pub fn is_valid(nums: Vec<i32>) -> bool {
        nums.iter().all(|&num| num as usize <= nums.len())
    }
}
