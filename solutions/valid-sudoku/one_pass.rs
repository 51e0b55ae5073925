// Each digit is noted for its row, its column and its box. One that is already
// noted for any of the three is a clash.
impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        // Groups 0 to 8 are the rows, then come the columns and the boxes.
        let mut seen = [[false; 10]; 27];
        for (row, cells) in board.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let Some(digit) = cell.to_digit(10) else { continue };
                for group in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
                    if seen[group][digit as usize] {
                        return false;
                    }
                    seen[group][digit as usize] = true;
                }
            }
        }
        true
    }
}
