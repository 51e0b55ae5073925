// With equal shares the answer is nearly always -1 or 1. So fill the tray with fresh oranges,
// leave some gaps, and drop in only a few rotten ones.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let sides = grown(1..=6, size.clamp(30, 180));
        let (rows, cols) = (random.count(sides.clone()), random.count(sides));
        let gaps = random.pick(&[0, 1, 2, 2, 3, 4, 8]);
        let mut cell = || i32::from(random.below(10) >= gaps);
        let mut grid: Vec<Vec<i32>> =
            (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
        for _ in 0..random.pick(&[0, 1, 1, 1, 2, 2, 3, 8]) {
            grid[random.below(rows)][random.below(cols)] = 2;
        }
        format!("grid = {grid:?}")
    }
}
