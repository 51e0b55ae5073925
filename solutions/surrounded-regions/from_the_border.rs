// Mark each 'O' that the border can reach as safe ('S'). Any other is
// surrounded.
impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        // Cells to look at. Each is on the border, or beside a safe one.
        let mut stack = Vec::new();
        stack.extend((0..rows).flat_map(|row| [(row, 0), (row, cols - 1)]));
        stack.extend((0..cols).flat_map(|col| [(0, col), (rows - 1, col)]));
        while let Some((row, col)) = stack.pop() {
            if row < rows && col < cols && board[row][col] == 'O' {
                board[row][col] = 'S';
                stack.extend(beside(row, col));
            }
        }

        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}

// A step off the top or the left wraps round to a number that is too large.
fn beside(row: usize, col: usize) -> [(usize, usize); 4] {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(up, col), (row + 1, col), (row, left), (row, col + 1)]
}
