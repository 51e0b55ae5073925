impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // With a coin of 1 every total can be made, and nearly every coin fits nearly every total.
            "more coins" => format!("coins = {:?}, amount = 1000", Vec::from_iter(1..=size)),
            _ => String::new(),
        }
    }
}
