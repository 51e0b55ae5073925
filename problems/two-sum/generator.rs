// The pair is chosen first. Other values join it only if they make no second
// pair.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let reach = random.pick(&[4, 12, 40, 1_000_000_000]);
        let first = random.edgy(-reach..=reach);
        let second = if random.one_in(6) { first } else { random.edgy(-reach..=reach) };
        let target = (first + second).clamp(-1_000_000_000, 1_000_000_000);
        let mut nums = vec![first, target - first];
        for _ in 0..random.count(grown(0..=14, size)) {
            let value = if random.one_in(6) { target / 2 } else { random.edgy(-reach..=reach) };
            if !nums.contains(&(target - value)) {
                nums.push(value);
            }
        }
        random.arrange(&mut nums);
        format!("nums = {nums:?}, target = {target}")
    }
}
