impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // These spread the totals out, so that nearly every one is reached.
            "squares" => {
                let nums: Vec<_> = (1..=size).map(|root| 2 * root * root + 1).collect();
                format!("nums = {nums:?}, target = 0")
            }
            _ => String::new(),
        }
    }
}
