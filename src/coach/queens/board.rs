//! Reading a board, finding its attacks, and drawing it.

use crate::judge::{Cell, Picture};
use crate::model::Value;
use crate::model::text::count;

const MAX_DRAWN: usize = 16;

/// The n of an input.
pub fn size(input: &[Value]) -> usize {
    input.first().and_then(Value::as_int).and_then(|n| n.try_into().ok()).unwrap_or(0)
}

/// Row and column, from 0 at the top left.
pub type Square = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attack {
    Row,
    Column,
    /// r−c is the same.
    Diagonal,
    /// r+c is the same.
    AntiDiagonal,
}

impl Attack {
    pub fn between((r1, c1): Square, (r2, c2): Square) -> Option<Self> {
        let lines = [
            (r1 == r2, Self::Row),
            (c1 == c2, Self::Column),
            (r1 + c2 == r2 + c1, Self::Diagonal),
            (r1 + c1 == r2 + c2, Self::AntiDiagonal),
        ];
        lines.into_iter().find(|(shared, _)| *shared).map(|(_, attack)| attack)
    }

    pub fn stroke(self) -> char {
        match self {
            Self::Row => '-',
            Self::Column => '|',
            Self::Diagonal => '\\',
            Self::AntiDiagonal => '/',
        }
    }

    /// The line through `square`, in words.
    fn line(self, (row, column): Square) -> String {
        match self {
            Self::Row => "a row".into(),
            Self::Column => "a column".into(),
            Self::Diagonal => format!("a diagonal: r−c is {} for both", row as i64 - column as i64)
                .replace('-', "−"),
            Self::AntiDiagonal => format!("an anti-diagonal: r+c is {} for both", row + column),
        }
    }
}

/// The queens of a well-formed board in reading order, or what is wrong with its form.
pub fn queens(board: &Value, n: usize) -> Result<Vec<Square>, String> {
    let rows = board.as_list().ok_or("a board is not a list of rows")?;
    if rows.len() != n {
        return Err(format!("a board has {}, not {n}", count(rows.len(), "row")));
    }
    let mut queens = Vec::with_capacity(n);
    for (r, row) in rows.iter().enumerate() {
        let text =
            row.as_text().ok_or_else(|| format!("a row is {}, not a string", row.preview(24)))?;
        if let Some(stray) = text.chars().find(|square| !matches!(square, 'Q' | '.')) {
            return Err(format!("a row holds {stray:?}, where only 'Q' and '.' belong"));
        }
        if text.len() != n {
            return Err(format!("a row has {}, not {n}", count(text.len(), "square")));
        }
        queens.extend(text.match_indices('Q').map(|(c, _)| (r, c)));
    }
    Ok(queens)
}

pub fn attacks(queens: &[Square]) -> impl Iterator<Item = (Square, Square, Attack)> {
    let pairs = queens
        .iter()
        .enumerate()
        .flat_map(|(at, &a)| queens[at + 1..].iter().map(move |&b| (a, b)));
    pairs.filter_map(|(a, b)| Some((a, b, Attack::between(a, b)?)))
}

/// The squares strictly between two that share a line.
pub fn between(a: Square, b: Square) -> Vec<Square> {
    let steps = a.0.abs_diff(b.0).max(a.1.abs_diff(b.1));
    let along = |from: usize, to: usize, step| (from * (steps - step) + to * step) / steps;
    (1..steps).map(|step| (along(a.0, b.0, step), along(a.1, b.1, step))).collect()
}

pub fn picture(board: &Value, n: usize) -> Option<Picture> {
    let drawable = |row: &&str| {
        (1..=MAX_DRAWN).contains(&row.len()) && row.bytes().all(|byte| byte.is_ascii_graphic())
    };
    let rows = board.as_list().filter(|rows| (1..=MAX_DRAWN).contains(&rows.len()))?;
    let rows = rows
        .iter()
        .map(|row| Some(row.as_text().filter(drawable)?.chars().map(Cell::Plain).collect()));
    let mut rows: Vec<Vec<Cell>> = rows.collect::<Option<_>>()?;

    let queens = match queens(board, n) {
        Ok(queens) => queens,
        Err(fault) => return Some(Picture { rows, caption: Some(format!("Here {fault}.")) }),
    };
    // The longest unbroken line is the easiest to see.
    let unbroken = attacks(&queens)
        .filter(|&(a, b, _)| !between(a, b).iter().any(|square| queens.contains(square)));
    let caption = match unbroken.min_by_key(|&(a, b, _)| std::cmp::Reverse(between(a, b).len())) {
        Some((a, b, attack)) => {
            between(a, b).into_iter().for_each(|(r, c)| rows[r][c] = Cell::Line(attack.stroke()));
            [a, b].into_iter().for_each(|(r, c)| rows[r][c] = Cell::Culprit('Q'));
            Some(format!(
                "Queens (r{}, c{}) and (r{}, c{}) share {}.",
                a.0,
                a.1,
                b.0,
                b.1,
                attack.line(a)
            ))
        }
        None => (queens.len() != n)
            .then(|| format!("It has {}, not {n}.", count(queens.len(), "queen"))),
    };
    Some(Picture { rows, caption })
}
