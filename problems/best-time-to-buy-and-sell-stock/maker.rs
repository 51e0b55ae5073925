impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // New lows keep coming, each with a small rise after it. The last day gains most.
            "decline" => {
                let mut prices: Vec<_> =
                    (1..size).map(|day| 9_998 - day * 9_998 / size + day % 2 * 2).collect();
                prices.push(37);
                format!("prices = {prices:?}")
            }
            _ => String::new(),
        }
    }
}
