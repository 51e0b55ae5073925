impl Solution {
    pub fn is_valid(_s: String, p: String) -> bool {
        !p.starts_with('*') && !p.contains("**")
    }
}
