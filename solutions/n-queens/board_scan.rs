// One queen per row. Before placing one, look at the board itself: up its
// column and up both diagonals.
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut board = vec![vec!['.'; n]; n];
        let mut boards = Vec::new();
        place(0, &mut board, &mut boards);
        boards
    }
}

fn place(row: usize, board: &mut [Vec<char>], boards: &mut Vec<Vec<String>>) {
    if row == board.len() {
        boards.push(board.iter().map(String::from_iter).collect());
        return;
    }
    for col in 0..board.len() {
        if is_safe(board, row, col) {
            board[row][col] = 'Q';
            place(row + 1, board, boards);
            board[row][col] = '.';
        }
    }
}

// The rows below are still empty, so only those above can hold an attacker.
fn is_safe(board: &[Vec<char>], row: usize, col: usize) -> bool {
    let above = || board[..row].iter().rev();
    let column = above().map(|line| line[col]);
    let left = above().zip((0..col).rev()).map(|(line, c)| line[c]);
    let right = above().zip(col + 1..board.len()).map(|(line, c)| line[c]);
    column.chain(left).chain(right).all(|square| square != 'Q')
}
