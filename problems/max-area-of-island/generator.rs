// From scattered cells to nearly solid land, but mostly in between, where several islands
// compete to be the largest.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let sides = grown(1..=7, size.max(30));
        let (rows, cols) = (random.count(sides.clone()), random.count(sides));
        let tenths = random.pick(&[1, 3, 4, 5, 5, 6, 8]);
        let mut cell = || i32::from(random.below(10) < tenths);
        let grid: Vec<Vec<i32>> = (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
        format!("grid = {grid:?}")
    }
}
