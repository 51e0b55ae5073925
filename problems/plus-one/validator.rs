impl Solution {
    pub fn is_valid(digits: Vec<i32>) -> bool {
        digits.len() == 1 || digits[0] != 0
    }
}
