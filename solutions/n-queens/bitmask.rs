// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut search = Search { n: n as usize, queens: Vec::new(), boards: Vec::new() };
        search.place(0, 0, 0);
        search.boards
    }
}

struct Search {
    n: usize,
    // The column of the queen in each row so far.
    queens: Vec<usize>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, columns: u32, diags: u32, antis: u32) {
        let all = (1 << self.n) - 1;
        if columns == all {
            self.boards.push(self.draw());
            return;
        }
        let mut free = all & !(columns | diags | antis);
        while free != 0 {
            let bit = free & free.wrapping_neg(); // the lowest free column
            free ^= bit;
            self.queens.push(bit.trailing_zeros() as usize);
            self.place(columns | bit, (diags | bit) << 1, (antis | bit) >> 1);
            self.queens.pop();
        }
    }

    fn draw(&self) -> Vec<String> {
        let draw_row = |&col: &usize| {
            let mut row = ".".repeat(self.n);
            row.replace_range(col..=col, "Q");
            row
        };
        self.queens.iter().map(draw_row).collect()
    }
}
