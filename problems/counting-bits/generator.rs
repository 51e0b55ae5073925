// An answer has n + 1 entries, so n stays small.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        format!("n = {}", random.count(grown(0..=300, size)))
    }
}
