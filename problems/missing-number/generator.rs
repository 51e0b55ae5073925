// All of 0 to n but one, which is often at an end.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=20, size));
        let anywhere = random.count(0..=length);
        let missing = random.pick(&[0, length, anywhere, anywhere, anywhere]);
        let mut nums: Vec<usize> = (0..=length).filter(|&num| num != missing).collect();
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}
