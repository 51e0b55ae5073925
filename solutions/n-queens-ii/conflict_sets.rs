// row - col is the same all along a "\" diagonal, and row + col along a "/"
// one. Three arrays of flags are all the state: a count needs no board.
impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        let n = n as usize;
        let mut taken = Taken {
            columns: vec![false; n],
            diagonals: vec![false; 2 * n],
            antis: vec![false; 2 * n],
        };
        taken.completions(0)
    }
}

struct Taken {
    columns: Vec<bool>,
    diagonals: Vec<bool>,
    antis: Vec<bool>,
}

impl Taken {
    fn completions(&mut self, row: usize) -> i32 {
        let n = self.columns.len();
        if row == n {
            return 1;
        }
        let mut count = 0;
        for col in 0..n {
            // Adding n - 1 keeps row - col from going below zero.
            let (diag, anti) = (row + n - 1 - col, row + col);
            if self.columns[col] || self.diagonals[diag] || self.antis[anti] {
                continue;
            }
            self.mark(col, diag, anti, true);
            count += self.completions(row + 1);
            self.mark(col, diag, anti, false);
        }
        count
    }

    fn mark(&mut self, col: usize, diag: usize, anti: usize, taken: bool) {
        self.columns[col] = taken;
        self.diagonals[diag] = taken;
        self.antis[anti] = taken;
    }
}
