impl Solution {
    pub fn is_valid(s: String, k: i32) -> bool {
        k as usize <= s.len()
    }
}
