impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            "left open" => format!("s = {:?}", "*".repeat(size as usize - 1) + "("),
            _ => String::new(),
        }
    }
}
