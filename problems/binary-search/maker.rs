impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let nums: Vec<i32> = (0..size).map(|at| 2 * at - size + 1).collect();
        match kind.as_str() {
            "last" => format!("nums = {nums:?}, target = {}", size - 1),
            _ => String::new(),
        }
    }
}
