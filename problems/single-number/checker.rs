impl Solution {
    pub fn check(nums: Vec<i32>, answer: i32, _expected: i32) -> String {
        match nums.iter().filter(|&&value| value == answer).count() {
            0 => format!("{answer} is not in `nums`"),
            1 => String::new(),
            _ => format!("{answer} is in `nums` twice"),
        }
    }
}
