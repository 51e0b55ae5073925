// The target is often at an end of the array or beside the drop, and sometimes misses by one.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=24, size));
        let span = random.pick(&[length as i32, 3 * length as i32, 10_000]);
        let least = random.pick(&[-10_000, -span / 2, 0, 10_000 - span]);
        let mut nums = random.distinct(length, least..=least + span);
        nums.sort();
        let (smallest, largest) = (nums[0], nums[length - 1]);
        nums.rotate_left(random.below(length));
        let near = match random.one_in(3) {
            true => random.pick(&[smallest, largest, nums[0], nums[length - 1]]),
            false => random.pick(&nums),
        };
        let target = (near + random.pick(&[-1, 0, 0, 0, 1])).clamp(-10_000, 10_000);
        format!("nums = {nums:?}, target = {target}")
    }
}
