// Different values, and half of the time one of them copied over another.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=20, size.max(10)));
        let reach = random.pick(&[length as i32, 30 + length as i32, 1_000_000_000]);
        let mut nums = random.distinct(length, -reach..=reach);
        if length > 1 && random.one_in(2) {
            nums[0] = nums[1];
        }
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}
