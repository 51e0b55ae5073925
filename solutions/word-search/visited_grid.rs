// Search depth first from every cell. A cell is marked only while it is part
// of the current trace, so that another trace may use it later.
impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        let (rows, cols) = (board.len(), board[0].len());
        let mut search = Search { board, used: vec![vec![false; cols]; rows] };
        (0..rows).any(|r| (0..cols).any(|c| search.trace(r, c, &word)))
    }
}

struct Search {
    board: Vec<Vec<char>>,
    used: Vec<Vec<bool>>,
}

impl Search {
    fn trace(&mut self, r: usize, c: usize, word: &[char]) -> bool {
        // A step above or left of the board wraps round to a huge index.
        let letter = self.board.get(r).and_then(|row| row.get(c));
        if letter != Some(&word[0]) || self.used[r][c] {
            return false;
        }
        let rest = &word[1..];
        self.used[r][c] = true;
        let found = rest.is_empty()
            || self.trace(r.wrapping_sub(1), c, rest)
            || self.trace(r + 1, c, rest)
            || self.trace(r, c.wrapping_sub(1), rest)
            || self.trace(r, c + 1, rest);
        self.used[r][c] = false;
        found
    }
}
