// Fills a board at random, then blanks cells for as long as one solution remains.
use kata::{grown, Random};

// For a search in reading order, so that a plain one in Python keeps up.
const MAX_STEPS: usize = 1500;

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut solved = [0; 81];
        fill(&mut solved, 0, &mut random);

        let mut cells: Vec<usize> = (0..81).collect();
        random.shuffle(&mut cells);
        // Sometimes a whole row, column, box or digit goes first.
        let (kind, which) = (random.below(10), random.below(9));
        let group = |cell: usize| {
            [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3, usize::from(solved[cell] - 1)]
        };
        cells.sort_by_key(|&cell| group(cell).get(kind) != Some(&which));

        let is_hard = size > 30 && random.one_in(5);
        if is_hard && !random.one_in(3) {
            let corners = crossed_pairs(&solved);
            cells.sort_by_key(|cell| !corners.contains(cell));
        }
        let wanted = if is_hard { 81 } else { random.count(grown(1..=45, size)) };
        let (mut grid, mut blanks) = (solved, Vec::new());
        for cell in cells {
            if blanks.len() < wanted && is_implied(&grid, cell) {
                grid[cell] = 0;
                blanks.push(cell);
            }
        }
        while !is_solved_in(&mut grid, &mut { MAX_STEPS }) {
            let cell = blanks.swap_remove(random.below(blanks.len()));
            grid[cell] = solved[cell];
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
    let (free, first) = (options(grid, cell), random.below(9));
    for digit in (first..first + 9).map(|at| 1 + at as u8 % 9) {
        grid[cell] = digit;
        if free & (1 << digit) != 0 && fill(grid, cell + 1, random) {
            return true;
        }
    }
    grid[cell] = 0;
    false
}

// The corners of rectangles that read ab above ba. Blank, they nearly give a second solution.
fn crossed_pairs(solved: &Grid) -> Vec<usize> {
    let mut corners = Vec::new();
    for first in 0..81 {
        for last in (first / 9 * 9 + 9..81).filter(|&last| solved[last] == solved[first]) {
            let others = [first / 9 * 9 + last % 9, last / 9 * 9 + first % 9];
            if solved[others[0]] == solved[others[1]] {
                corners.extend([first, last, others[0], others[1]]);
            }
        }
    }
    corners
}

// Whether no other digit in `cell` leads to a solution.
fn is_implied(grid: &Grid, cell: usize) -> bool {
    let others = options(grid, cell) & !(1 << grid[cell]);
    (1..=9).filter(|digit| others & (1 << digit) != 0).all(|digit| {
        let mut other = *grid;
        other[cell] = digit;
        !has_solution(&mut other)
    })
}

fn has_solution(grid: &mut Grid) -> bool {
    let mut best = None;
    for cell in (0..81).filter(|&cell| grid[cell] == 0) {
        let free = options(grid, cell);
        if best.is_none_or(|(_, fewest): (usize, u16)| free.count_ones() < fewest.count_ones()) {
            best = Some((cell, free));
        }
        if free.count_ones() <= 1 {
            break;
        }
    }
    best.is_none_or(|(cell, free)| try_each(grid, cell, free, &mut has_solution))
}

fn is_solved_in(grid: &mut Grid, steps: &mut usize) -> bool {
    let Some(cell) = grid.iter().position(|&digit| digit == 0) else {
        return true;
    };
    *steps = steps.saturating_sub(1);
    *steps > 0 && try_each(grid, cell, options(grid, cell), &mut |grid| is_solved_in(grid, steps))
}

fn try_each(
    grid: &mut Grid,
    cell: usize,
    free: u16,
    rest: &mut dyn FnMut(&mut Grid) -> bool,
) -> bool {
    let solved = (1..=9).filter(|digit| free & (1 << digit) != 0).any(|digit| {
        grid[cell] = digit;
        rest(grid)
    });
    grid[cell] = 0;
    solved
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
