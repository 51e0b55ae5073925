// Water can run from a cell to an ocean exactly if you can climb from that
// ocean to the cell. So climb once from each, and keep what both reach.
impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let pacific = climb(&heights, (0, 0));
        let atlantic = climb(&heights, (rows - 1, cols - 1));
        (0..rows)
            .flat_map(|row| (0..cols).map(move |col| (row, col)))
            .filter(|&(row, col)| pacific[row][col] && atlantic[row][col])
            .map(|(row, col)| vec![row as i32, col as i32])
            .collect()
    }
}

// The shore is the row and the column that meet at `corner`.
fn climb(heights: &[Vec<i32>], corner: (usize, usize)) -> Vec<Vec<bool>> {
    let (rows, cols) = (heights.len(), heights[0].len());
    let mut reached = vec![vec![false; cols]; rows];
    let mut stack: Vec<_> = (0..cols).map(|col| (corner.0, col)).collect();
    stack.extend((0..rows).map(|row| (row, corner.1)));
    for &(row, col) in &stack {
        reached[row][col] = true;
    }
    while let Some((row, col)) = stack.pop() {
        for (r, c) in beside(row, col) {
            let is_new = r < rows && c < cols && !reached[r][c];
            if is_new && heights[r][c] >= heights[row][col] {
                reached[r][c] = true;
                stack.push((r, c));
            }
        }
    }
    reached
}

// A step off the top or the left wraps round to a number that is too large.
fn beside(row: usize, col: usize) -> [(usize, usize); 4] {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(up, col), (row + 1, col), (row, left), (row, col + 1)]
}
