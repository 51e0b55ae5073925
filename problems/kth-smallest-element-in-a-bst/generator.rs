// k is drawn within the tree's size. The values often include 0, and seldom equal their ranks.
use kata::{grown, Random, Tree};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=16, size.max(20)));
        let range = random.pick(&[0..=count as i32 + 2, 0..=99, 9_980..=10_000]);
        let mut values = random.distinct(count, range);
        values.sort_unstable();
        if random.one_in(4) {
            values[0] = 0;
        }
        let root = Tree::of(&values, &mut |count| random.below(count));
        format!("root = {root}, k = {}", random.count(1..=count))
    }
}
