//! The frames that count the work done, and say where the bounds come from.

use super::frame::{Frame, Work};
use crate::coach::queens::search::{Method, Trace};
use crate::model::text::{count, grouped};

pub fn summary(n: usize, method: Method, trace: &Trace) -> Frame {
    let (totals, reads) = (trace.totals, trace.reads as usize);
    let found = match totals.solutions {
        0 => "Every start has run into a dead end, so the answer is the empty list.".into(),
        found => format!(
            "Row 0 has no more columns, so we are done, with {}.",
            count(found as usize, "board")
        ),
    };
    let tried = count(totals.tried as usize, "square");
    let cost = match method {
        Method::BoardScan => {
            format!("We tried {tried}, and read {} to judge them.", grouped(reads))
        }
        Method::ConflictSets => format!(
            "We tried the same {tried}, with {} and never more than three for one.",
            count(reads, "look-up")
        ),
        Method::Bitmask => {
            format!("We placed the same queens, but tried only {tried}: every one was free.")
        }
    };
    Frame {
        approach: Some(method),
        counters: Some(totals),
        ..Frame::idea(n, format!("{found} {cost}"))
    }
}

pub fn costs(n: usize, traces: &[Trace; 3]) -> Vec<Frame> {
    let row = |(approach, trace): (Method, &Trace)| Work {
        approach,
        tried: trace.totals.tried,
        placed: trace.totals.placed,
        reads: trace.reads,
    };
    let work: Vec<_> = Method::ALL.into_iter().zip(traces).map(row).collect();
    let queens: Vec<_> =
        traces[0].boards.first().into_iter().flatten().copied().enumerate().collect();
    let (placed, orders) =
        (count(traces[0].totals.placed as usize, "queen"), grouped((1..=n).product::<usize>()));
    let boards = match traces[0].boards.len() {
        0 => "no boards".into(),
        found => count(found, "board"),
    };
    let words = [
        format!("All three make the same choices, and place the same {placed}. They differ only in what it costs to find the safe squares."),
        format!("The first row has n columns, the next at most n−1, and so on: their product, n!, is the most boards to reach, and {orders} here. As n grows, the diagonals cut most of them off early."),
        "A scan reads up to three lines of n squares for each try. That is where the extra factor in O(n!·n) comes from.".into(),
        "Flags make each try O(1), which gives O(n!). Masks keep that bound, and also skip every square that is attacked.".into(),
        "For space, leave out the answer. A board is n×n, so O(n²); the flags and the recursion are only O(n). Masks need no board, so they take O(n) in all.".into(),
        format!("For n={n}, all three find {boards}. That is the whole idea: choose, explore, undo, and make the check cheap. Now write it yourself, with kata start n-queens."),
    ];
    words
        .into_iter()
        .map(|words| Frame { work: work.clone(), queens: queens.clone(), ..Frame::idea(n, words) })
        .collect()
}
