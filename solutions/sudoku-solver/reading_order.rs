// Fill the blanks from the top left. Three tables say which digits each row,
// column and box already has, so a check is three look-ups.
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut seen = Seen::default();
        let mut blanks = Vec::new();
        for (r, row) in board.iter().enumerate() {
            for (c, symbol) in row.iter().enumerate() {
                match symbol.to_digit(10) {
                    Some(digit) => seen.set(r, c, digit as usize, true),
                    None => blanks.push((r, c)),
                }
            }
        }
        fill(board, &blanks, &mut seen);
    }
}

fn fill(board: &mut [Vec<char>], blanks: &[(usize, usize)], seen: &mut Seen) -> bool {
    let Some((&(r, c), rest)) = blanks.split_first() else {
        return true;
    };
    for digit in 1..=9 {
        if seen.has(r, c, digit) {
            continue;
        }
        seen.set(r, c, digit, true);
        if fill(board, rest, seen) {
            board[r][c] = char::from(b'0' + digit as u8);
            return true;
        }
        seen.set(r, c, digit, false);
    }
    false
}

#[derive(Default)]
struct Seen {
    rows: [[bool; 10]; 9],
    cols: [[bool; 10]; 9],
    boxes: [[bool; 10]; 9],
}

impl Seen {
    fn has(&self, r: usize, c: usize, digit: usize) -> bool {
        let b = r / 3 * 3 + c / 3;
        self.rows[r][digit] || self.cols[c][digit] || self.boxes[b][digit]
    }

    fn set(&mut self, r: usize, c: usize, digit: usize, present: bool) {
        self.rows[r][digit] = present;
        self.cols[c][digit] = present;
        self.boxes[r / 3 * 3 + c / 3][digit] = present;
    }
}
