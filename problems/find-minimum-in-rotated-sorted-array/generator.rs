// The drop is often at an end or next to one, where a search that is off by one shows.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=24, size));
        let span = random.pick(&[length as i32, 16 + length as i32, 5000]);
        let least = random.pick(&[-5000, -span / 2, 0, 5000 - span]);
        let mut nums = random.distinct(length, least..=least + span);
        nums.sort();
        let anywhere = random.below(length);
        nums.rotate_right(random.pick(&[0, 1, length - 1, anywhere, anywhere, anywhere]));
        format!("nums = {nums:?}")
    }
}
