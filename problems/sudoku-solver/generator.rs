// Fills a board at random, then blanks cells for as long as one solution remains.
impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random(seed as u64);
        let mut grid = [0; 81];
        fill(&mut grid, 0, &mut random);

        // At most 50 blanks, so that a plain search in Python keeps up.
        let mut to_blank = 1 + size * 49 / 100;
        for cell in shuffled(81, &mut random) {
            if to_blank == 0 {
                break;
            }
            let digit = std::mem::take(&mut grid[cell]);
            if count_solutions(&mut grid, 2) == 1 {
                to_blank -= 1;
            } else {
                grid[cell] = digit;
            }
        }

        let symbol = |&digit: &u8| if digit == 0 { ".".to_string() } else { digit.to_string() };
        let board: Vec<Vec<String>> =
            grid.chunks(9).map(|row| row.iter().map(symbol).collect()).collect();
        format!("board = {board:?}")
    }
}

fn fill(grid: &mut Grid, cell: usize, random: &mut Random) -> bool {
    if cell == 81 {
        return true;
    }
    let free = options(grid, cell);
    for index in shuffled(9, random) {
        grid[cell] = index as u8 + 1;
        if free & (1 << grid[cell]) != 0 && fill(grid, cell + 1, random) {
            return true;
        }
    }
    grid[cell] = 0;
    false
}

fn shuffled(count: usize, random: &mut Random) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    for i in 1..count {
        order.swap(i, random.below(i + 1));
    }
    order
}

// The cells row by row, with 0 for a blank.
type Grid = [u8; 81];

// Bit d is set if no cell in this one's row, column or box holds the digit d.
fn options(grid: &Grid, cell: usize) -> u16 {
    let (row, col) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + col / 3 * 3;
    let mut taken = 0;
    for i in 0..9 {
        for other in [row * 9 + i, i * 9 + col, corner + i / 3 * 9 + i % 3] {
            if other != cell {
                taken |= 1 << grid[other];
            }
        }
    }
    0b11_1111_1110 & !taken
}

// Counts no further than `limit`, and leaves the grid as it was.
fn count_solutions(grid: &mut Grid, limit: usize) -> usize {
    let blanks = (0..81).filter(|&cell| grid[cell] == 0);
    let choices = blanks.map(|cell| (cell, options(grid, cell)));
    let Some((cell, free)) = choices.min_by_key(|(_, free)| free.count_ones()) else {
        return 1;
    };
    let mut count = 0;
    for digit in 1..=9 {
        if count < limit && free & (1 << digit) != 0 {
            grid[cell] = digit;
            count += count_solutions(grid, limit - count);
        }
    }
    grid[cell] = 0;
    count
}

// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) % bound as u64) as usize
    }
}
