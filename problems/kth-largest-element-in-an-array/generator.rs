// k must be within the length. Narrow ranges put repeats round the answer.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=20, size.max(10)));
        let values = random.pick(&[
            0..=1,
            -3..=3,
            -20..=20,
            -10_000..=10_000,
            -10_000..=-9995,
            9995..=10_000,
        ]);
        let mut nums = random.ints(count, values);
        random.arrange(&mut nums);
        format!("nums = {nums:?}, k = {}", random.count(1..=count))
    }
}
