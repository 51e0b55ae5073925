// On an even mix nearly every region leaks. So the border has a share of "O" of its own,
// which is mostly small, and one gap decides the fate of a whole region.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let sides = grown(if random.one_in(6) { 1 } else { 3 }..=7, size.max(20));
        let (rows, cols) = (random.count(sides.clone()), random.count(sides));
        let (border, inside) = (random.pick(&[1, 1, 2, 3, 6]), random.pick(&[4, 6, 7, 9]));
        let mut cell = |row: usize, col: usize| {
            let is_border = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            let tenths = if is_border { border } else { inside };
            ["X", "O"][usize::from(random.below(10) < tenths)]
        };
        let board: Vec<Vec<&str>> =
            (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect();
        format!("board = {board:?}")
    }
}
