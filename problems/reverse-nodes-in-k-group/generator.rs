// A few full groups, and then none, one, or nearly a whole group more.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let k = random.count(grown(1..=6, size.max(20)));
        let groups = random.count(grown(1..=4, size));
        let any = random.below(k);
        let left_over = random.pick(&[0, 1 % k, k - 1, any]);
        let most = random.pick(&[2, 30, 1000]);
        format!("head = {:?}, k = {k}", random.ints(groups * k + left_over, 0..=most))
    }
}
