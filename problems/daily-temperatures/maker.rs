impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // Every other day waits for the last. The cold days between keep equal ones apart.
            "cooling" => {
                let mut days: Vec<_> = (1..size)
                    .map(|day| if day % 2 == 0 { 30 } else { 99 - day * 69 / size })
                    .collect();
                days.push(100);
                format!("temperatures = {days:?}")
            }
            _ => String::new(),
        }
    }
}
