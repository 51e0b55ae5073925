// With few different weights the stones just cancel, so most inputs have many.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=16, size.max(15)));
        let weights = random.pick(&[1..=4, 1..=12, 1..=50, 1..=1000, 1..=1000, 990..=1000]);
        let mut stones = random.ints(count, weights);
        if random.one_in(4) {
            stones.push(random.pick(&[1, 1000]));
        }
        random.arrange(&mut stones);
        format!("stones = {stones:?}")
    }
}
