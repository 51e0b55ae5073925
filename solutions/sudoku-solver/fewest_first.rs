// Always fill the blank with the fewest options: one option is no guess, and
// none ends the branch at once. Bit d of a mask says that digit d is in use.
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut used = Masks::default();
        let mut blanks = Vec::new();
        for (r, row) in board.iter().enumerate() {
            for (c, symbol) in row.iter().enumerate() {
                match symbol.to_digit(10) {
                    Some(digit) => used.toggle((r, c), 1 << digit),
                    None => blanks.push((r, c)),
                }
            }
        }
        fill(board, &mut blanks, &mut used);
    }
}

type Cell = (usize, usize);

fn fill(board: &mut [Vec<char>], blanks: &mut [Cell], used: &mut Masks) -> bool {
    let choices = |&i: &usize| used.options(blanks[i]).count_ones();
    let Some(best) = (0..blanks.len()).min_by_key(choices) else {
        return true;
    };
    blanks.swap(0, best);
    let (r, c) = blanks[0];
    let mut free = used.options((r, c));
    while free != 0 {
        let bit = free & free.wrapping_neg(); // the lowest free digit
        free ^= bit;
        used.toggle((r, c), bit);
        if fill(board, &mut blanks[1..], used) {
            board[r][c] = char::from(b'0' + bit.trailing_zeros() as u8);
            return true;
        }
        used.toggle((r, c), bit);
    }
    false
}

#[derive(Default)]
struct Masks {
    rows: [u16; 9],
    cols: [u16; 9],
    boxes: [u16; 9],
}

impl Masks {
    fn options(&self, (r, c): Cell) -> u16 {
        let taken = self.rows[r] | self.cols[c] | self.boxes[r / 3 * 3 + c / 3];
        0b11_1111_1110 & !taken
    }

    fn toggle(&mut self, (r, c): Cell, bit: u16) {
        self.rows[r] ^= bit;
        self.cols[c] ^= bit;
        self.boxes[r / 3 * 3 + c / 3] ^= bit;
    }
}
