// Take 1 to n, add a copy of one value, and often let more copies replace some of the others.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        // Tricks with sums go wrong by coincidence, which is likeliest among few numbers.
        let n = match random.below(2) {
            0 => random.count(4..=9),
            _ => random.count(grown(1..=20, size.max(25))),
        };
        let mut nums: Vec<usize> = (1..=n).collect();
        random.shuffle(&mut nums);
        let repeated = nums[0];
        let replaced = if random.one_in(3) { 0 } else { random.below(n) };
        nums[..=replaced].fill(repeated);
        nums.push(repeated);
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}
