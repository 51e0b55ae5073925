//! The three references' searches, run for real and recorded step by step.

use serde::Serialize;

use super::{Attack, Square};

pub const MAX_N: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    BoardScan,
    ConflictSets,
    Bitmask,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::BoardScan, Self::ConflictSets, Self::Bitmask];

    pub fn id(self) -> &'static str {
        ["board_scan", "conflict_sets", "bitmask"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The masks have just been shifted into this row.
    Look,
    Reject {
        attacker_row: u8,
    },
    Place,
    Solve,
    Undo {
        fruitful: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Totals {
    pub tried: u32,
    pub placed: u32,
    pub solutions: u32,
}

/// Each step holds the whole state, so that any one can be shown without replaying the rest.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub action: Move,
    pub row: u8,
    pub column: u8,
    pub so_far: Totals,
    columns: [u8; MAX_N],
    depth: u8,
}

impl Step {
    pub fn queens(&self) -> Vec<Square> {
        self.columns[..self.depth.into()]
            .iter()
            .enumerate()
            .map(|(row, &column)| (row, column.into()))
            .collect()
    }
}

pub struct Trace {
    pub steps: Vec<Step>,
    /// The column of each row's queen, in the order found.
    pub boards: Vec<Vec<usize>>,
    pub totals: Totals,
    /// Squares read, flags looked up, or masks combined, to tell what is safe.
    pub reads: u32,
}

/// The squares that a scan from `square` passes: up the column, then up each diagonal.
pub fn scan_path((row, column): Square, n: usize) -> impl Iterator<Item = Square> {
    let ray = move |step: isize| {
        (1..=row).map_while(move |up| {
            Some((row - up, column.checked_add_signed(step * up as isize).filter(|&c| c < n)?))
        })
    };
    [0, -1, 1].into_iter().flat_map(ray)
}

/// Which of a square's column, diagonal and anti-diagonal each array is indexed by.
pub fn set_indices((row, column): Square, n: usize) -> [usize; 3] {
    [column, row + n - 1 - column, row + column]
}

pub fn trace(n: usize, method: Method) -> Trace {
    let trace =
        Trace { steps: Vec::new(), boards: Vec::new(), totals: Totals::default(), reads: 0 };
    let mut search =
        Search { n, method, queens: Vec::new(), taken: [[false; 2 * MAX_N]; 3], trace };
    search.place([0; 3]);
    search.trace
}

struct Search {
    n: usize,
    method: Method,
    queens: Vec<usize>,
    taken: [[bool; 2 * MAX_N]; 3],
    trace: Trace,
}

impl Search {
    fn place(&mut self, masks: [u32; 3]) {
        let (row, n) = (self.queens.len(), self.n);
        if row == n {
            self.trace.totals.solutions += 1;
            self.trace.boards.push(self.queens.clone());
            return self.record(Move::Solve, (row, 0));
        }
        let mut candidates = (1 << n) - 1;
        if self.method == Method::Bitmask {
            candidates &= !(masks[0] | masks[1] | masks[2]);
            self.trace.reads += 3;
            self.record(Move::Look, (row, 0));
        }
        for column in (0..n).filter(|column| candidates & (1 << column) != 0) {
            let square = (row, column);
            self.trace.totals.tried += 1;
            if let Some(attacker_row) = self.attacker(square) {
                self.record(Move::Reject { attacker_row: attacker_row as u8 }, square);
                continue;
            }
            let (bit, found_before) = (1 << column, self.trace.totals.solutions);
            self.trace.totals.placed += 1;
            self.queens.push(column);
            self.mark(square, true);
            self.record(Move::Place, square);
            self.place([masks[0] | bit, (masks[1] | bit) << 1, (masks[2] | bit) >> 1]);
            self.mark(square, false);
            self.queens.pop();
            self.record(
                Move::Undo { fruitful: self.trace.totals.solutions > found_before },
                square,
            );
        }
    }

    fn attacker(&mut self, square: Square) -> Option<usize> {
        let (queens, reads) = (&self.queens, &mut self.trace.reads);
        match self.method {
            Method::BoardScan => scan_path(square, self.n)
                .inspect(|_| *reads += 1)
                .find(|&(r, c)| queens[r] == c)
                .map(|(row, _)| row),
            Method::ConflictSets => {
                let flags = set_indices(square, self.n)
                    .into_iter()
                    .zip(&self.taken)
                    .map(|(at, set)| set[at]);
                let line = [Attack::Column, Attack::Diagonal, Attack::AntiDiagonal]
                    [flags.inspect(|_| *reads += 1).position(|taken| taken)?];
                // The arrays do not say who set a flag; the player wants to point at her.
                (0..square.0).find(|&row| Attack::between((row, queens[row]), square) == Some(line))
            }
            Method::Bitmask => None,
        }
    }

    fn mark(&mut self, square: Square, taken: bool) {
        set_indices(square, self.n)
            .into_iter()
            .zip(&mut self.taken)
            .for_each(|(at, set)| set[at] = taken);
    }

    fn record(&mut self, action: Move, (row, column): Square) {
        let mut columns = [0; MAX_N];
        columns.iter_mut().zip(&self.queens).for_each(|(slot, &queen)| *slot = queen as u8);
        let (row, column, depth) = (row as u8, column as u8, self.queens.len() as u8);
        self.trace.steps.push(Step {
            action,
            row,
            column,
            so_far: self.trace.totals,
            columns,
            depth,
        });
    }
}
