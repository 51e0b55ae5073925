// The window is mostly narrow enough to move several times. Few values make ties, and a
// falling list makes the largest leave at each step.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=20, size.max(15)));
        let values = random.pick(&[
            0..=2,
            -3..=3,
            -9..=9,
            -10_000..=-9_997,
            9_997..=10_000,
            -10_000..=10_000,
        ]);
        let mut nums = random.ints(length, values);
        random.arrange(&mut nums);
        let widest = if random.one_in(4) { length } else { length.div_ceil(2) };
        format!("nums = {nums:?}, k = {}", random.count(1..=widest))
    }
}
