impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // Every long stretch matches for a long way in from its ends, and then fails.
            "spoilt middle" => {
                let side = "a".repeat(size as usize / 2 - 1);
                format!("s = \"{side}bc{side}\"")
            }
            _ => String::new(),
        }
    }
}
