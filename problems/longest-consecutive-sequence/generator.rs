// Values crowd into one or two narrow stretches, where they make runs, gaps
// and repeats.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(0..=20, size.max(10)));
        let width = random.int(1..=length as i32 + 3);
        let starts = [-width / 2, 1, 95, -1_000_000_000, 1_000_000_000 - width];
        let starts = [random.pick(&starts), random.pick(&starts)];
        let mut nums: Vec<i32> =
            (0..length).map(|_| random.pick(&starts) + random.int(0..=width)).collect();
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}
