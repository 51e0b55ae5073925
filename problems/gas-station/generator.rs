// The gains are made to add up to about 0, where the answer is close and one start is likely.
// The validator turns away the inputs that have more.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=12, size.max(20)));
        let greatest = random.pick(&[1, 2, 4, 9, 9, 10_000]);
        let mut gas = random.ints(length, 0..=greatest);
        let mut cost = gas.clone();
        random.shuffle(&mut cost);
        for _ in 0..length {
            let (from, to) = (random.below(length), random.below(length));
            let moved = random.int(0..=cost[from].min(greatest - cost[to]));
            cost[from] -= moved;
            cost[to] += moved;
        }
        let at = random.below(length);
        gas[at] = (gas[at] + random.pick(&[-3, -1, -1, 0, 0, 0, 0, 1, 1, 3])).clamp(0, 10_000);
        format!("gas = {gas:?}, cost = {cost:?}")
    }
}
