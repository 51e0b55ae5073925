impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let nums: Vec<i32> = (0..size).map(|at| 2 * at - size + 1).collect();
        let target = match kind.as_str() {
            "last" => size - 1,
            "missing" => size - 2,
            _ => return String::new(),
        };
        format!("nums = {nums:?}, target = {target}")
    }
}
