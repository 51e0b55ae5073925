// Only the oranges that have just turned can spoil any more. They are the front
// of a breadth-first search, which moves one level a minute.
const FRESH: i32 = 1;
const ROTTEN: i32 = 2;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let (mut front, mut fresh) = (Vec::new(), 0);
        for (row, line) in grid.iter().enumerate() {
            for (col, &cell) in line.iter().enumerate() {
                match cell {
                    FRESH => fresh += 1,
                    ROTTEN => front.push((row, col)),
                    _ => {}
                }
            }
        }

        let mut minutes = 0;
        while fresh > 0 {
            if front.is_empty() {
                return -1;
            }
            for (row, col) in std::mem::take(&mut front) {
                for (r, c) in beside(row, col) {
                    if r < rows && c < cols && grid[r][c] == FRESH {
                        grid[r][c] = ROTTEN;
                        front.push((r, c));
                    }
                }
            }
            fresh -= front.len();
            minutes += 1;
        }
        minutes
    }
}

// A step off the top or the left wraps round to a number that is too large.
fn beside(row: usize, col: usize) -> [(usize, usize); 4] {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(up, col), (row + 1, col), (row, left), (row, col + 1)]
}
