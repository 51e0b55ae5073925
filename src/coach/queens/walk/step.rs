//! The frame for one step of a search. The page's `frames.js` makes them in the same way, and a
//! test holds the two to the same result.

use super::frame::{Frame, Kind, arrays, attacked, masks, strings};
use super::narration;
use crate::coach::queens::between;
use crate::coach::queens::search::{Method, Move, Step, scan_path};

impl Frame {
    pub(super) fn of_step(n: usize, method: Method, step: &Step) -> Self {
        let (queens, row) = (step.queens(), usize::from(step.row));
        let line = narration::line_for(n, method, step);
        let (kind, cue) = narration::LINES[line].role();
        let square =
            (!matches!(kind, Kind::Look | Kind::Solved)).then_some((row, step.column.into()));
        let attacker = match step.action {
            Move::Reject { attacker_row } => Some(queens[usize::from(attacker_row)]),
            _ => None,
        };
        let lit = match (method, kind, square) {
            (Method::BoardScan, Kind::Reject | Kind::Place, Some(square)) => {
                scan_path(square, n).take_while(|&read| Some(read) != attacker).collect()
            }
            (Method::Bitmask, Kind::Look, _) => {
                attacked(&queens, n).filter(|square| square.0 == row).collect()
            }
            _ => attacker.zip(square).map(|(from, to)| between(from, to)).unwrap_or_default(),
        };
        let flags = match method {
            Method::BoardScan => Vec::new(),
            Method::ConflictSets => arrays(n, &queens, square),
            Method::Bitmask => masks(n, &queens[..row], square),
        };
        let answer = if kind == Kind::Solved { strings(&queens) } else { Vec::new() };
        let (stack, counters) = ((0..=row).collect(), Some(step.so_far));
        let mut frame = Self {
            kind,
            size: n,
            queens,
            square,
            attacker,
            lit,
            stack,
            flags,
            counters,
            answer,
            approach: Some(method),
            cue: Some(cue),
            ..Self::default()
        };
        frame.narration = narration::fill(line, &frame);
        frame
    }
}
