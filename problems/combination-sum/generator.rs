// Random candidates seldom make a random target. So the target is often a sum of
// them, or one away from such a sum.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let (low, high) = random.pick(&[(2, 7), (2, 13), (2, 24), (2, 40), (2, 40), (9, 40)]);
        let step = random.pick(&[1, 1, 1, 1, 1, 2, 3]);
        let mut candidates: Vec<i64> = (low..=high).filter(|number| number % step == 0).collect();
        random.shuffle(&mut candidates);
        let most = if random.one_in(4) { 30 } else { 8 };
        candidates.truncate(random.count(grown(1..=most, size.max(25))));
        random.arrange(&mut candidates);

        let sum: i64 = (0..random.count(1..=5)).map(|_| random.pick(&candidates)).sum();
        let target = match random.below(6) {
            0 => random.edgy(1..=40),
            1 => random.pick(&[sum - 1, sum + 1]),
            _ => sum,
        };
        let target = if target > 40 { random.long(20..=42).min(40) } else { target };
        format!("candidates = {candidates:?}, target = {target}")
    }
}
