// A search tree of close values, near zero or at an end of the range. Half of the time, two
// values that follow each other are swapped or made equal. They may be far apart in the tree.
use kata::{grown, Random, Tree};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=14, size.max(20)));
        let span = (count + random.below(6)) as i32 - 1;
        let around_zero = -random.int(0..=span);
        let low = random.pick(&[around_zero, around_zero, 1, i32::MIN, i32::MAX - span]);
        let mut values = random.distinct(count, low..=low + span);
        values.sort_unstable();
        if random.one_in(8) {
            (values[0], values[count - 1]) = (i32::MIN, i32::MAX);
        }
        if count > 1 {
            let at = random.below(count - 1);
            match random.below(8) {
                0 | 1 => values.swap(at, at + 1),
                2 => values[at] = values[at + 1],
                3 => values[at + 1] = values[at],
                _ => {}
            }
        }
        format!("root = {}", Tree::any(&values, &mut random))
    }
}
