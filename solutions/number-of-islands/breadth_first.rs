// Land that is still there when the scan comes to it starts a new island.
// Sinking the whole island keeps it from being counted again.
use std::collections::VecDeque;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                if grid[row][col] == '1' {
                    islands += 1;
                    sink(&mut grid, row, col);
                }
            }
        }
        islands
    }
}

fn sink(grid: &mut [Vec<char>], row: usize, col: usize) {
    grid[row][col] = '0';
    let mut queue = VecDeque::from([(row, col)]);
    while let Some((row, col)) = queue.pop_front() {
        for (r, c) in beside(row, col) {
            if r < grid.len() && c < grid[r].len() && grid[r][c] == '1' {
                grid[r][c] = '0'; // now, so that it is queued once
                queue.push_back((r, c));
            }
        }
    }
}

// A step off the top or the left wraps round to a number that is too large.
fn beside(row: usize, col: usize) -> [(usize, usize); 4] {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(up, col), (row + 1, col), (row, left), (row, col + 1)]
}
