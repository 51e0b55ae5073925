// The number often ends in a run of nines, which may be all of it.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=25, size.max(10)));
        let values = random.pick(&[0..=9, 0..=9, 8..=9, 0..=1]);
        let mut digits = random.ints(length, values);
        if !random.one_in(3) {
            digits[random.below(length)..].fill(9);
        }
        if length > 1 {
            digits[0] = digits[0].max(1);
        }
        format!("digits = {digits:?}")
    }
}
