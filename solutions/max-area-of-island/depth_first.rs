// A search sinks an island, and returns how many cells it sank. A later start
// on the same island finds only water.
impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for col in 0..grid[0].len() {
                largest = largest.max(sink(&mut grid, row, col));
            }
        }
        largest
    }
}

fn sink(grid: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    if row >= grid.len() || col >= grid[row].len() || grid[row][col] == 0 {
        return 0;
    }
    grid[row][col] = 0;
    // A step off the top or the left wraps round to a number that is too large.
    1 + sink(grid, row.wrapping_sub(1), col)
        + sink(grid, row + 1, col)
        + sink(grid, row, col.wrapping_sub(1))
        + sink(grid, row, col + 1)
}
