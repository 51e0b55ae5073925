//! One picture with its narration.

use serde::Serialize;

use crate::coach::queens::search::{Method, Totals, set_indices};
use crate::coach::queens::{Attack, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Idea,
    Look,
    Reject,
    Place,
    Solved,
    Undo,
}

/// The part of a reference that a frame is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Check,
    Place,
    Record,
    Undo,
}

/// A number written on every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Labels {
    Difference,
    Sum,
}

/// An array of flags or a mask, with index 0 on the left.
#[derive(Clone, Debug, Serialize)]
pub struct Flags {
    pub name: &'static str,
    pub bits: String,
    /// The one that the square in question uses.
    pub focus: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Work {
    pub approach: Method,
    pub tried: u32,
    pub placed: u32,
    pub reads: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Frame {
    pub chapter: usize,
    pub kind: Kind,
    pub narration: String,
    /// Of this frame's board: ideas are shown on at least 4×4.
    pub size: usize,
    pub queens: Vec<Square>,
    /// The square being tried, filled or emptied.
    pub square: Option<Square>,
    pub attacker: Option<Square>,
    pub lit: Vec<Square>,
    pub labels: Option<Labels>,
    /// The row of each open call, outermost first.
    pub stack: Vec<usize>,
    pub flags: Vec<Flags>,
    pub counters: Option<Totals>,
    pub approach: Option<Method>,
    pub cue: Option<Cue>,
    /// The board as the strings of an answer.
    pub answer: Vec<String>,
    pub work: Vec<Work>,
}

impl Frame {
    pub(super) fn idea(size: usize, narration: impl Into<String>) -> Self {
        Self { size, narration: narration.into(), ..Self::default() }
    }
}

/// Every empty square that one of `queens` attacks.
pub(super) fn attacked(queens: &[Square], n: usize) -> impl Iterator<Item = Square> {
    squares(n).filter(|square| {
        !queens.contains(square)
            && queens.iter().any(|&queen| Attack::between(queen, *square).is_some())
    })
}

pub(super) fn squares(n: usize) -> impl Iterator<Item = Square> {
    (0..n * n).map(move |at| (at / n, at % n))
}

pub(super) fn strings(queens: &[Square]) -> Vec<String> {
    queens
        .iter()
        .map(|&(_, queen)| {
            (0..queens.len()).map(|column| if column == queen { 'Q' } else { '.' }).collect()
        })
        .collect()
}

fn bits(length: usize, is_set: impl Fn(usize) -> bool) -> String {
    (0..length).map(|at| if is_set(at) { '1' } else { '0' }).collect()
}

pub(super) fn arrays(n: usize, queens: &[Square], square: Option<Square>) -> Vec<Flags> {
    let array = |(set, name)| Flags {
        name,
        bits: bits(if set == 0 { n } else { 2 * n - 1 }, |at| {
            queens.iter().any(|&queen| set_indices(queen, n)[set] == at)
        }),
        focus: square.map(|square| set_indices(square, n)[set]),
    };
    ["columns", "diagonals", "antis"].into_iter().enumerate().map(array).collect()
}

/// As seen from the row below `queens`. The loop clears each bit of `free` as it takes it, lowest
/// first, so none is left up to `square`.
pub(super) fn masks(n: usize, queens: &[Square], square: Option<Square>) -> Vec<Flags> {
    let attacks = |column| {
        queens.iter().filter_map(move |&queen| Attack::between(queen, (queens.len(), column)))
    };
    let mask = |name, is_set: &dyn Fn(usize) -> bool| Flags {
        name,
        bits: bits(n, is_set),
        focus: square.map(|square| square.1),
    };
    let lines =
        [("columns", Attack::Column), ("diags", Attack::Diagonal), ("antis", Attack::AntiDiagonal)];
    let taken = lines
        .map(|(name, line)| mask(name, &|column| attacks(column).any(|attack| attack == line)));
    let is_free =
        |column| attacks(column).next().is_none() && square.is_none_or(|square| column > square.1);
    taken.into_iter().chain([mask("free", &is_free)]).collect()
}
