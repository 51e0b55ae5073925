impl Solution {
    pub fn check(nums: Vec<i32>, answer: i32, _expected: i32) -> String {
        match nums.iter().filter(|&&value| value == answer).count() {
            0 => format!("{answer} is not in `nums`"),
            1 => format!("{answer} is in `nums` only once"),
            _ => String::new(),
        }
    }
}
