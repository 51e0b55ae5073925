// k is drawn within the tree's size. The values often include 0, and seldom equal their ranks.
use kata::{grown, Random, Tree};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=16, size.max(20)));
        let room = count as i32 + 4;
        let range = random.pick(&[0..=room - 2, 0..=5 * room, 10_000 - room..=10_000]);
        let mut values = random.distinct(count, range);
        values.sort_unstable();
        if random.one_in(4) {
            values[0] = 0;
        }
        let root = Tree::any(&values, &mut random);
        format!("root = {root}, k = {}", random.count(1..=count))
    }
}
