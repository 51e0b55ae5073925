// The pair is chosen first. Other values, many of them near misses and
// repeats, join it only if they make no second pair.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let reach = random.pick(&[5, 15, 50, 1000]);
        let first = random.edgy(-reach..=reach);
        let second = if random.one_in(6) { first } else { random.edgy(-reach..=reach) };
        let target = (first + second).clamp(-1000, 1000);
        let mut numbers = vec![first, target - first];
        for _ in 0..random.count(grown(0..=16, size)) {
            let value = match random.below(6) {
                0 => target / 2,
                1 => random.pick(&numbers),
                2 => (target - random.pick(&numbers) + random.pick(&[-1, 1])).clamp(-1000, 1000),
                _ => random.long(-reach..=reach),
            };
            if !numbers.contains(&(target - value)) {
                numbers.push(value);
            }
        }
        numbers.sort_unstable();
        format!("numbers = {numbers:?}, target = {target}")
    }
}
