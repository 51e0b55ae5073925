// Values from a wide range hardly ever add up to 0. So the range is narrow, or
// a value is made to complete two earlier ones.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let reach = random.pick(&[2, 4, 8, 20, 100_000]);
        let mut nums: Vec<i32> = Vec::new();
        for _ in 0..random.count(grown(3..=16, size)) {
            let value = match random.below(5) {
                0 if !nums.is_empty() => random.pick(&nums),
                1 | 2 if !nums.is_empty() => -random.pick(&nums) - random.pick(&nums),
                _ => random.int(-reach..=reach),
            };
            nums.push(value.clamp(-reach, reach));
        }
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}
