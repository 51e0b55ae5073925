//! The tables with which code goes from a cell to its neighbours.

use crate::syntax::part::Part;

pub const FOUR_WAYS: [[i8; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

/// The steps that a table of directions holds, each as its two numbers.
pub fn directions(table: Part<'_>) -> Option<Vec<[i8; 2]>> {
    let pair = |it: &Part| {
        let inside = it.text().strip_prefix(['[', '(', '{'])?.strip_suffix([']', ')', '}'])?;
        let (row, column) = inside.split_once(',')?;
        Some([row.trim().parse().ok()?, column.trim().parse().ok()?])
    };
    let steps: Vec<_> = table.items().iter().map(pair).collect::<Option<_>>()?;
    (steps.len() > 2 && steps.iter().flatten().all(|it| (-1..=1).contains(it))).then_some(steps)
}
