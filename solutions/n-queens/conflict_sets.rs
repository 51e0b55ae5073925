// row - col is the same all along a "\" diagonal, and row + col along a "/"
// one. So three arrays of flags tell at once whether a square is attacked.
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            board: vec![vec!['.'; n]; n],
            columns: vec![false; n],
            diagonals: vec![false; 2 * n],
            antis: vec![false; 2 * n],
            boards: Vec::new(),
        };
        search.place(0);
        search.boards
    }
}

struct Search {
    board: Vec<Vec<char>>,
    columns: Vec<bool>,
    diagonals: Vec<bool>,
    antis: Vec<bool>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, row: usize) {
        let n = self.board.len();
        if row == n {
            let rows = self.board.iter().map(String::from_iter);
            self.boards.push(rows.collect());
            return;
        }
        for col in 0..n {
            // Adding n - 1 keeps row - col from going below zero.
            let (diag, anti) = (row + n - 1 - col, row + col);
            if self.columns[col] || self.diagonals[diag] || self.antis[anti] {
                continue;
            }
            self.board[row][col] = 'Q';
            self.mark(col, diag, anti, true);
            self.place(row + 1);
            self.mark(col, diag, anti, false);
            self.board[row][col] = '.';
        }
    }

    fn mark(&mut self, col: usize, diag: usize, anti: usize, taken: bool) {
        self.columns[col] = taken;
        self.diagonals[diag] = taken;
        self.antis[anti] = taken;
    }
}
