// A target drawn on its own is hardly ever there. So take one of the numbers, or its neighbour.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=24, size));
        let span = random.pick(&[length as i32, 3 * length as i32, 9999]);
        let least = random.pick(&[-9999, -span / 2, 0, 9999 - span]);
        let mut nums = random.distinct(length, least..=least + span);
        nums.sort();
        let target = (random.pick(&nums) + random.pick(&[-1, 0, 0, 1])).clamp(-9999, 9999);
        format!("nums = {nums:?}, target = {target}")
    }
}
