// Short jumps among zeros. Some inputs get a wall that no earlier jump passes, and some of those
// get one jump that just clears it.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=16, size.max(20)));
        let longest = random.pick(&[2, 3, 4, 6]) * random.int(1..=(size / 100).max(1));
        let mut nums = random.ints(length, 0..=longest);
        nums[0] = nums[0].max(1);
        if random.one_in(2) {
            let wall = random.below(length);
            for (at, jump) in nums.iter_mut().enumerate().take(wall + 1) {
                *jump = (*jump).min((wall - at) as i32);
            }
            if random.one_in(3) {
                let from = random.count(0..=wall);
                nums[from] = (wall + 1 - from) as i32;
            }
        }
        if random.one_in(10) {
            nums[random.below(length)] = 100_000;
        }
        format!("nums = {nums:?}")
    }
}
