impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        // A branch of ones that leans left, down to a leaf that holds `last`.
        let branch =
            |nodes: i32, last: i32| format!("[1,{}{last}]", "1,null,".repeat(nodes as usize - 2));
        match kind.as_str() {
            "near misses" => {
                format!("root = {}, subRoot = {}", branch(size, 1), branch(size / 2, 2))
            }
            _ => String::new(),
        }
    }
}
