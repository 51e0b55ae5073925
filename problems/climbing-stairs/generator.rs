// Low enough for the plain recursion. Every taller staircase is a listed case.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        format!("n = {}", random.count(grown(1..=24, size)))
    }
}
