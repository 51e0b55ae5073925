impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // New lows keep coming, and only the last day gains.
            "decline" => {
                let mut prices: Vec<_> =
                    (1..size).map(|day| 10_000 - day * 10_000 / size).collect();
                prices.push(37);
                format!("prices = {prices:?}")
            }
            _ => String::new(),
        }
    }
}
