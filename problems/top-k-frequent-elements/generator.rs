// The first k values occur more often than some bar, mostly just above it. The
// others occur no more often than the bar.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let different = random.count(grown(1..=7, size.max(20)));
        let k = random.count(1..=different);
        let bar = if k == different {
            random.below(2)
        } else {
            random.count(1..=2 * (size as usize / 200).max(1))
        };
        let (low, high) =
            random.pick(&[(-4, 4), (1, 9), (-10_000, -9_992), (9_992, 10_000), (-10_000, 10_000)]);
        let (low, high) =
            (low.min(10_001 - different as i32), high.max(low + different as i32 - 1).min(10_000));
        let mut nums = Vec::new();
        for (rank, value) in random.distinct(different, low..=high).into_iter().enumerate() {
            let count =
                if rank < k { bar + random.pick(&[1, 1, 2, 3]) } else { random.count(1..=bar) };
            nums.resize(nums.len() + count, value);
        }
        random.arrange(&mut nums);
        format!("nums = {nums:?}, k = {k}")
    }
}
