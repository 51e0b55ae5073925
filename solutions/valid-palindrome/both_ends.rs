// Read inwards from both ends, stepping over what does not count. Each turn
// takes one step, so one bounds check is enough.
impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let text = s.as_bytes();
        let (mut left, mut right) = (0, text.len() - 1);
        while left < right {
            if !text[left].is_ascii_alphanumeric() {
                left += 1;
            } else if !text[right].is_ascii_alphanumeric() {
                right -= 1;
            } else if !text[left].eq_ignore_ascii_case(&text[right]) {
                return false;
            } else {
                left += 1;
                right -= 1;
            }
        }
        true
    }
}
