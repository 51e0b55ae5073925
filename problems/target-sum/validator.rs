impl Solution {
    pub fn is_valid(nums: Vec<i32>, _target: i32) -> bool {
        nums.iter().sum::<i32>() <= 1000
    }
}
