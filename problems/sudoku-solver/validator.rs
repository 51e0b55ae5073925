// A puzzle is valid if its digits do not clash and it has exactly one solution.
impl Solution {
    pub fn is_valid(board: Vec<Vec<char>>) -> bool {
        let mut grid = [0; 81];
        for (cell, symbol) in grid.iter_mut().zip(board.concat()) {
            *cell = symbol.to_digit(10).unwrap_or(0) as u8;
        }
        let givens: Vec<usize> = (0..81).filter(|&cell| grid[cell] != 0).collect();
        // No Sudoku with under 17 digits has just one solution, and such boards can be slow to search.
        givens.len() >= 17
            && givens.iter().all(|&cell| options(&grid, cell) & (1 << grid[cell]) != 0)
            && count_solutions(&mut grid, 2) == 1
    }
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
