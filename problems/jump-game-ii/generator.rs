// Short jumps, so that several are needed. A zero that would block the way is raised.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=20, size.max(20)));
        let longest = random.pick(&[1, 2, 3, 3, 4, 7]) * random.int(1..=(size / 100).max(1));
        let mut nums = random.ints(length, 0..=longest);
        let mut reach = 0;
        for (at, jump) in nums.iter_mut().enumerate().take(length - 1) {
            if reach == at && *jump == 0 {
                *jump = random.int(1..=longest);
            }
            reach = reach.max(at + *jump as usize);
        }
        if random.one_in(10) {
            nums[random.below(length)] = 1000;
        }
        format!("nums = {nums:?}")
    }
}
