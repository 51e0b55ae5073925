// Even numbers with few ones, about half, or nearly all, and often with zeros at either end.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let [a, b, c] = [(); 3].map(|()| random.int(0..=i32::MAX));
        let bits = random.pick(&[a, a, a & b & c, a | b | c, i32::MAX]);
        let width = random.count(grown(1..=30, size.max(25)));
        let shift = if random.one_in(2) { 1 } else { random.count(1..=31 - width) };
        format!("n = {}", (bits >> (31 - width)) << shift)
    }
}
