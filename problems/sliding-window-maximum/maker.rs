impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // The largest is always the next to leave.
            "falling" => {
                let size = i64::from(size);
                let nums: Vec<_> = (0..size).map(|at| 10_000 - at * 20_000 / size).collect();
                format!("nums = {nums:?}, k = {}", size / 2)
            }
            _ => String::new(),
        }
    }
}
