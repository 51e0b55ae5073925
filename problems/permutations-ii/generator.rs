// Every pattern of repeats whose answer is short. The longest answer is a listed case.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=8, size.max(40)));
        let most = if random.one_in(12) { 900 } else { 60 };
        let mut nums: Vec<i64> = (0..length).map(|_| random.edgy(-10..=10)).collect();
        for _ in 0..random.below(length) {
            nums[random.below(length)] = random.pick(&nums);
        }
        while orders(&nums) > most {
            nums[random.below(length)] = random.pick(&nums);
        }
        random.arrange(&mut nums);
        format!("nums = {nums:?}")
    }
}

fn orders(nums: &[i64]) -> usize {
    let copies_so_far = |at: usize| nums[..=at].iter().filter(|&&num| num == nums[at]).count();
    (0..nums.len()).fold(1, |orders, at| orders * (at + 1) / copies_so_far(at))
}
