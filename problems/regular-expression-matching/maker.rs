impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        match kind.as_str() {
            "stars" => {
                format!("s = {:?}, p = {:?}", "z".repeat(size - 1) + "y", "z*".repeat(size / 2))
            }
            _ => String::new(),
        }
    }
}
