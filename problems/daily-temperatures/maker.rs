impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // Every day waits for the last.
            "cooling" => {
                let mut days: Vec<_> = (1..size).map(|day| 99 - day * 70 / size).collect();
                days.push(100);
                format!("temperatures = {days:?}")
            }
            _ => String::new(),
        }
    }
}
