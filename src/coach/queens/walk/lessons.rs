//! The frames that explain an idea. Their positions come from real searches too.

use super::frame::{Frame, Kind, Labels, arrays, attacked, masks, squares, strings};
use crate::coach::queens::search::{Method, Move, Step, Trace, scan_path, trace};
use crate::coach::queens::{Attack, Square};
use crate::model::text::count;

/// A smaller board has no room to show an idea.
const MIN_SIZE: usize = 4;

fn along(queen: Square, size: usize, lines: &[Attack]) -> Vec<Square> {
    let on_line = |square: &Square| {
        *square != queen
            && Attack::between(queen, *square).is_some_and(|line| lines.contains(&line))
    };
    squares(size).filter(on_line).collect()
}

fn with_attacks(queens: Vec<Square>, frame: Frame) -> Frame {
    Frame { lit: attacked(&queens, frame.size).collect(), queens, ..frame }
}

fn placed(columns: &[usize]) -> Vec<Square> {
    columns.iter().copied().enumerate().collect()
}

pub fn attacks(n: usize) -> Vec<Frame> {
    let size = n.max(MIN_SIZE);
    let queen = (size / 2 - 1, size / 2);
    let show = |lines: &[Attack], words: &str| Frame {
        queens: vec![queen],
        lit: along(queen, size, lines),
        ..Frame::idea(size, words)
    };
    let rival = (queen.0, 0);
    vec![
        show(
            &[],
            "This is a queen. The puzzle is to fit many of them on one board, so first let us see how much room one takes.",
        ),
        show(
            &[Attack::Row, Attack::Column],
            "She attacks every square in her row and in her column, however far away.",
        ),
        with_attacks(
            vec![queen],
            Frame::idea(
                size,
                "She attacks along both diagonals too. Only the unmarked squares are safe for another queen.",
            ),
        ),
        Frame {
            kind: Kind::Reject,
            square: Some(rival),
            attacker: Some(queen),
            ..show(
                &[Attack::Row],
                "So a second queen can never join her row. Each row holds one at most.",
            )
        },
        Frame {
            queens: placed(&trace(size, Method::Bitmask).boards[0]),
            ..Frame::idea(
                size,
                format!(
                    "But we want {size} queens in these {size} rows, so each row holds exactly one. All that we choose, row by row, is a column."
                ),
            )
        },
    ]
}

pub fn backtracking(n: usize) -> Vec<Frame> {
    let size = n.max(MIN_SIZE);
    let search = trace(size, Method::Bitmask);
    let is_dead_end = |step: &&Step| step.action == Move::Undo { fruitful: false };
    let undo =
        search.steps.iter().find(is_dead_end).expect("every board from 4×4 up has a dead end");
    let (kept, lifted) = (undo.queens(), (usize::from(undo.row), usize::from(undo.column)));
    let stuck: Vec<_> = kept.iter().copied().chain([lifted]).collect();
    let step = |kind, queens: &[Square], square, words: String| Frame {
        kind,
        square,
        ..with_attacks(queens.to_vec(), Frame::idea(size, words))
    };
    vec![
        step(Kind::Place, &stuck[..1], Some(stuck[0]), "Choose. We cannot know which column is right, so we take the first safe one, and stay ready to change our mind.".into()),
        step(Kind::Place, &stuck, Some(lifted), "Explore. Do the same in the rows below. Each queen leaves fewer safe squares for the rest.".into()),
        step(Kind::Idea, &stuck, None, format!("Now every square of row {} is attacked. No board starts this way, so there is no point in going deeper.", stuck.len())),
        step(Kind::Undo, &kept, Some(lifted), "Undo. Take back only the latest queen, which leaves the board exactly as it was before we chose her square.".into()),
        step(Kind::Idea, &kept, None, "Next we would try her next safe column, and with none left, undo the row above. Choose, explore, undo: that is backtracking, and it misses nothing.".into()),
    ]
}

pub fn problem(n: usize, search: &Trace) -> Vec<Frame> {
    let task = format!(
        "The problem: given n, return every way to put n queens on an n×n board with no two attacking. Here n is {n}."
    );
    let mut frames = vec![Frame::idea(n, task)];
    let answer = |columns: &[usize], words: String| Frame {
        answer: strings(&placed(columns)),
        queens: placed(columns),
        ..Frame::idea(n, words)
    };
    let blocked =
        |columns: &[usize], words: &str| with_attacks(placed(columns), Frame::idea(n, words));
    match &search.boards[..] {
        [] if n == 2 => frames.push(blocked(&[0], "Wherever the first queen stands, she attacks all three other squares. The second has nowhere to go.")),
        [] => frames.extend([
            blocked(&[1], "A queen in the middle of row 0 attacks the whole of row 1."),
            blocked(&[0, 2], "From a corner she leaves one square of row 1, and the two queens then attack the whole of row 2."),
        ]),
        [first, rest @ ..] => {
            frames.push(answer(first, "Here is one. It is written as a string for each row, with Q for the queen and a dot for an empty square.".into()));
            let all = if rest.len() == 1 { "both boards".into() } else { format!("all {}", count(search.boards.len(), "board")) };
            frames.push(answer(rest.last().unwrap_or(first), match rest {
                [] => "It is the only one, so the answer is a list that holds one board.".into(),
                _ => format!("Its mirror image counts as another. The answer lists {all}, in any order."),
            }));
        }
    }
    if search.boards.is_empty() {
        frames.push(Frame::idea(n, format!("So n={n} has no boards, and the answer is the empty list. The search must find that out for itself, by trying everything.")));
    }
    frames
}

pub fn approach(n: usize, method: Method) -> Vec<Frame> {
    let size = n.max(MIN_SIZE);
    let (queen, probe) = ((1, 2), (size - 1, size / 2 - 1));
    let labelled = |labels, line, words: &str| Frame {
        labels: Some(labels),
        lit: along(queen, size, &[line]).into_iter().chain([queen]).collect(),
        ..Frame::idea(size, words)
    };
    let shifted = |depth: usize, words: &str| {
        // One queen, seen from further and further below.
        let mut flags = masks(size, &[(0, 1)], None);
        for (mask, step) in flags.iter_mut().zip([0, 1, -1]) {
            let column = 1 + step * depth as isize;
            mask.bits = (0..size as isize).map(|at| if at == column { '1' } else { '0' }).collect();
        }
        flags.truncate(3);
        let lit = attacked(&[(0, 1)], size).filter(|square| square.0 == depth).collect();
        Frame { queens: vec![(0, 1)], lit, flags, ..Frame::idea(size, words) }
    };
    let frames = match method {
        Method::BoardScan => vec![Frame {
            square: Some(probe),
            lit: scan_path(probe, size).collect(),
            ..Frame::idea(
                size,
                "Is a square safe? The plain way is to look. The rows below are still empty, so we read upwards: the column, then each diagonal. Watch how much reading that takes.",
            )
        }],
        Method::ConflictSets => vec![
            labelled(
                Labels::Difference,
                Attack::Diagonal,
                "Scanning reads the same squares again and again. Instead, write row minus column, r−c, on every square. A step down and right adds one to both, so each such diagonal has a single number.",
            ),
            labelled(
                Labels::Sum,
                Attack::AntiDiagonal,
                "Now write r+c. A step down and left adds one to r and takes one from c, so each anti-diagonal has a single number too.",
            ),
            Frame {
                flags: arrays(size, &[queen], Some(queen)),
                ..with_attacks(
                    vec![queen],
                    Frame::idea(
                        size,
                        "So a queen takes just three numbers: c, r−c and r+c. Keep an array of flags for each. We add n−1 to r−c, so that no index is negative. Placing a queen sets her three flags, and taking her back clears them.",
                    ),
                )
            },
        ],
        Method::Bitmask => vec![
            shifted(
                1,
                "We only ever ask about the current row. So keep three masks: integers with one bit for each of its columns, drawn here with bit 0 on the left. This queen attacks three squares of row 1.",
            ),
            shifted(
                2,
                "A row further down, her column stays, one diagonal has moved right, and the other has slid off the left edge. Moving every attack at once is a shift: << 1 is right here, and >> 1 left. Each call has its own masks, so none is undone.",
            ),
        ],
    };
    frames.into_iter().map(|frame| Frame { approach: Some(method), ..frame }).collect()
}
