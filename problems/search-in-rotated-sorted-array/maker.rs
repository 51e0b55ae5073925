impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let nums: Vec<i32> = (0..size).map(|at| 3 * ((at + 20) % size) - size).collect();
        match kind.as_str() {
            "past the drop" => format!("nums = {nums:?}, target = {}", 3 - size),
            _ => String::new(),
        }
    }
}
