impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // Their sum is n², and nearly every total of its parity is reached.
            "odd numbers" => {
                let nums: Vec<_> = (1..=size).map(|at| 2 * at - 1).collect();
                format!("nums = {nums:?}, target = 0")
            }
            _ => String::new(),
        }
    }
}
