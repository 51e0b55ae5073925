// The target comes from a real choice of signs, and is sometimes moved, or put near either end
// of the totals. The numbers are small, so that totals meet and zeros are common.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=9, size.min(150)));
        let greatest = random.pick(&[1, 2, 3, 5, 9, 30, 1000 / length as i32]);
        let nums = random.ints(length, 0..=greatest);
        let sum: i32 = nums.iter().sum();
        let made: i32 = nums.iter().map(|&number| random.pick(&[number, -number])).sum();
        let target = match random.below(8) {
            0 => random.pick(&[sum, -sum]) + random.int(-2..=2),
            1 => made + random.int(-2..=2),
            2 => random.edgy(-1000..=1000) as i32,
            _ => made,
        };
        format!("nums = {nums:?}, target = {target}")
    }
}
