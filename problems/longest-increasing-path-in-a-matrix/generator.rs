// Noise has only short paths. So a rising walk is often laid over it, and the values are
// sometimes moved to the top of their range.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let sides = grown(1..=5, size.max(30));
        let (rows, columns) = (random.count(sides.clone()), random.count(sides));
        let spread = random.pick(&[1, 2, 4, 9, 30]);
        let mut matrix: Vec<_> = (0..rows).map(|_| random.ints(columns, 0..=spread)).collect();

        let (mut row, mut column) = (random.below(rows), random.below(columns));
        for value in 0..random.pick(&[0, 8, 30]) {
            matrix[row][column] = value;
            match random.below(4) {
                0 => row = row.saturating_sub(1),
                1 => row = (row + 1).min(rows - 1),
                2 => column = column.saturating_sub(1),
                _ => column = (column + 1).min(columns - 1),
            }
        }
        if random.one_in(6) {
            matrix.iter_mut().flatten().for_each(|value| *value = i32::MAX - *value);
        }
        format!("matrix = {matrix:?}")
    }
}
