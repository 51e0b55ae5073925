// Every route leaves the pool that you have reached by a cell on its rim. So
// the water must rise at least to the lowest of them: take that one next.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let mut rim = BinaryHeap::from([Reverse((grid[0][0], 0, 0))]);
        let mut seen = vec![vec![false; side]; side];
        seen[0][0] = true;

        let mut level = 0;
        while let Some(Reverse((height, row, col))) = rim.pop() {
            level = level.max(height);
            if (row, col) == (side - 1, side - 1) {
                break;
            }
            for (r, c) in beside(row, col) {
                if r < side && c < side && !seen[r][c] {
                    seen[r][c] = true;
                    rim.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        level
    }
}

// A step off the top or the left wraps round to a number that is too large.
fn beside(row: usize, col: usize) -> [(usize, usize); 4] {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(up, col), (row + 1, col), (row, left), (row, col + 1)]
}
