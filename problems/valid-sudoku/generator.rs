// Digits go wherever they do not clash. Half of the boards then get exactly
// one clash, which is in a row alone, a column alone or a box alone.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut grid = [0; 81];
        let highest = random.pick(&[1, 3, 9, 9]);
        for _ in 0..random.count(grown(1..=70, size)) {
            let (cell, digit) = (random.below(81), random.count(1..=highest));
            if !(0..81).any(|other| grid[other] == digit && shared(cell, other) != 0) {
                grid[cell] = digit;
            }
        }
        if random.one_in(2) {
            let (first, group) = (random.below(81), random.pick(&[ROW, COLUMN, BOX]));
            let others: Vec<usize> = (0..81).filter(|&cell| shared(first, cell) == group).collect();
            let (second, digit) = (random.pick(&others), random.count(1..=9));
            for (cell, held) in grid.iter_mut().enumerate() {
                if *held == digit && shared(cell, first) + shared(cell, second) != 0 {
                    *held = 0;
                }
            }
            (grid[first], grid[second]) = (digit, digit);
        }
        let symbols = grid.map(|digit| &".123456789"[digit..=digit]);
        format!("board = {:?}", Vec::from_iter(symbols.chunks(9)))
    }
}

const ROW: u8 = 1;
const COLUMN: u8 = 2;
const BOX: u8 = 4;

// The groups that hold both cells, as bits.
fn shared(a: usize, b: usize) -> u8 {
    ROW * u8::from(a / 9 == b / 9)
        + COLUMN * u8::from(a % 9 == b % 9)
        + BOX * u8::from(a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)
}
