impl Solution {
    pub fn check(nums: Vec<i32>, answer: i32, _expected: i32) -> String {
        match nums.iter().position(|&value| value == answer) {
            Some(at) => format!("{answer} is not missing: it is nums[{at}]"),
            None if answer as usize > nums.len() => {
                format!("{answer} is not from 0 to {}", nums.len())
            }
            None => String::new(),
        }
    }
}
