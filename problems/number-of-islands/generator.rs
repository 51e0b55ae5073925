// Islands are most tangled when a little over half of the cells are land.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let sides = grown(1..=7, size.max(30));
        let (rows, cols) = (random.count(sides.clone()), random.count(sides));
        let tenths = random.pick(&[2, 4, 5, 6, 6, 7, 9]);
        let mut cell = || if random.below(10) < tenths { "1" } else { "0" };
        let grid: Vec<Vec<&str>> = (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
        format!("grid = {grid:?}")
    }
}
