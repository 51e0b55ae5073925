// Few different heights make level stretches, along which water winds a long way.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let sides = grown(if random.one_in(6) { 1 } else { 2 }..=6, size.max(20));
        let (rows, cols) = (random.count(sides.clone()), random.count(sides));
        let spread = random.pick(&[1, 1, 2, 3, 9, 100_000]);
        let lowest = random.pick(&[0, 0, 100_000 - spread]);
        let heights: Vec<_> =
            (0..rows).map(|_| random.ints(cols, lowest..=lowest + spread)).collect();
        format!("heights = {heights:?}")
    }
}
