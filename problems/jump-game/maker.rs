impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            "funnel" => {
                let nums: Vec<_> = (0..size - 1).rev().chain([1]).collect();
                format!("nums = {nums:?}")
            }
            _ => String::new(),
        }
    }
}
