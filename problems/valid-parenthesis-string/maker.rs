impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            "left open" => format!("s = {:?}", "*".repeat(size as usize - 1) + "("),
            "nested" => {
                format!("s = {:?}", ["(", ")"].map(|it| it.repeat(size as usize / 2)).concat())
            }
            _ => String::new(),
        }
    }
}
