// A few different values, mostly near zero or at an end of the range. All but one are doubled.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=9, size));
        let mut nums: Vec<i64> = (0..count).map(|_| random.edgy(-30000..=30000)).collect();
        nums.sort_unstable();
        nums.dedup();
        random.shuffle(&mut nums);
        nums.extend_from_within(1..);
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}
