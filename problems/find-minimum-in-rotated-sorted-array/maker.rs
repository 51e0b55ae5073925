impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let nums: Vec<i32> = (0..size).map(|at| 2 * ((at + 7) % size) - size).collect();
        match kind.as_str() {
            "late drop" => format!("nums = {nums:?}"),
            _ => String::new(),
        }
    }
}
