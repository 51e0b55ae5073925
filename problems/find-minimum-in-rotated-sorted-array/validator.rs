impl Solution {
    // Read as a ring, a rotated array drops once at most.
    pub fn is_valid(nums: Vec<i32>) -> bool {
        (0..nums.len()).filter(|&at| nums[at] > nums[(at + 1) % nums.len()]).count() <= 1
    }
}
