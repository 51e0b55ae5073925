//! Large grids made of a small one's values: winding corridors, and wide stretches.

use std::collections::BTreeSet;

use super::arguments::Argument;
use crate::model::Value;
use crate::model::random::Random;

type Grid = Vec<Vec<Value>>;
type Cell = (usize, usize);

/// Gives the first grid a side of `length`, or as near to that as it may have.
pub fn enlarge(arguments: Vec<Argument>, length: usize, random: &mut Random) -> Option<()> {
    let argument = arguments.into_iter().find(Argument::is_grid)?;
    let old = Vec::from_iter(argument.value.items().iter().map(|row| row.items().to_vec()));
    let cells = old.concat();
    cells.first()?;
    let widest = argument.limits.inner_length.map_or(0, |[_, most]| most);
    let long = length.min(argument.longest()).min(widest).max(1);
    let is_square = old.len() == old[0].len() && long <= 30;
    let short = if is_square { long } else { random.count(1..=long.min(9)) };
    let mut grid = match random.one_in(3) {
        true => widened(&old, short, long, random),
        false => corridor(&cells, short, long, argument.range, random),
    };
    if random.one_in(2) {
        grid = (0..long).map(|at| grid.iter().map(|row| row[at].clone()).collect()).collect();
    }
    if cells.len() > 4 && BTreeSet::from_iter(&cells).len() == cells.len() {
        rank(&mut grid, cells.iter().min()?.as_int()?);
    }
    *argument.value = Value::List(grid.into_iter().map(Value::List).collect());
    Some(())
}

/// Makes the first grid a square of `side`, with its own values at random.
pub fn scatter(arguments: Vec<Argument>, side: usize, random: &mut Random) -> Option<()> {
    let argument = arguments.into_iter().find(Argument::is_grid)?;
    let cells = Vec::from_iter(argument.value.items().iter().flat_map(Value::items).cloned());
    cells.first()?;
    let row = |_| Value::List((0..side).map(|_| random.pick(&cells)).collect());
    *argument.value = Value::List((0..side).map(row).collect());
    Some(())
}

/// Makes the first grid one corridor of over `length` cells, or as long as it has room for.
pub fn wind(arguments: Vec<Argument>, length: usize, random: &mut Random) -> Option<()> {
    let argument = arguments.into_iter().find(Argument::is_grid)?;
    let cells = Vec::from_iter(argument.value.items().iter().flat_map(Value::items).cloned());
    cells.first()?;
    let widest = argument.limits.inner_length.map_or(0, |[_, most]| most);
    // Half of the cells are walls, and there may be a frame.
    let side = (((2 * length).isqrt() + 4) | 1).min(argument.longest()).min(widest).max(1);
    let grid = corridor(&cells, side, side, argument.range, random);
    *argument.value = Value::List(grid.into_iter().map(Value::List).collect());
    Some(())
}

/// Tiled, or with one row and one column drawn out.
fn widened(old: &Grid, rows: usize, columns: usize, random: &mut Random) -> Grid {
    let is_tiled = random.one_in(2);
    let mut sources = |count: usize, old: usize| {
        let (repeated, added) = (random.below(old), count.saturating_sub(old));
        let drawn_out = |at: usize| at.min(at.saturating_sub(added).max(repeated));
        Vec::from_iter((0..count).map(|at| if is_tiled { at % old } else { drawn_out(at) }))
    };
    let (rows, columns) = (sources(rows, old.len()), sources(columns, old[0].len()));
    rows.iter().map(|row| columns.iter().map(|at| old[*row][*at].clone()).collect()).collect()
}

/// One value makes the walls, another the way, and a third stands at its start.
fn corridor(
    cells: &[Value],
    rows: usize,
    columns: usize,
    (low, high): (i64, i64),
    random: &mut Random,
) -> Grid {
    let mut values = Vec::from_iter(BTreeSet::from_iter(cells));
    random.shuffle(&mut values);
    let (wall, floor) = (values[0], values[1 % values.len()]);
    let start = if random.one_in(2) { floor } else { random.pick(&values) };
    // Inside a frame, the way meets the border only at its start, and perhaps at its end.
    let has_exit = random.one_in(2);
    let frame = usize::from(rows > 2 && random.one_in(2));
    let (height, width) = (rows - 2 * frame, columns - 2 * frame);
    let way = match random.below(3) {
        0 => snake(height, width),
        1 => snake(width, height).into_iter().map(|(column, row)| (row, column)).collect(),
        _ => maze(height, width, random),
    };
    let mut grid = vec![vec![wall.clone(); columns]; rows];
    let rise = if high.saturating_sub(low) > 100 { random.pick(&[0, 0, 1, -1]) } else { 0 };
    let exit = way.last().filter(|(row, _)| frame == 1 && *row + 1 == height).map(|it| it.1);
    for ((row, column), step) in way.into_iter().zip(0..) {
        grid[row + frame][column + frame] = match floor {
            Value::Int(number) => Value::Int(number.saturating_add(rise * step).clamp(low, high)),
            other => other.clone(),
        };
    }
    grid[0][frame] = start.clone();
    if let Some(column) = exit.filter(|_| has_exit) {
        grid[rows - 1][column + 1] = grid[rows - 2][column + 1].clone();
    }
    if random.one_in(2) {
        grid.reverse();
        grid.iter_mut().for_each(|row| row.reverse());
    }
    grid
}

fn snake(rows: usize, columns: usize) -> Vec<Cell> {
    let cells_of = |row: usize| match row % 4 {
        0 => Vec::from_iter(0..columns),
        1 => vec![columns - 1],
        2 => Vec::from_iter((0..columns).rev()),
        _ => vec![0],
    };
    (0..rows).flat_map(|row| cells_of(row).into_iter().map(move |column| (row, column))).collect()
}

/// Depth first, which makes long ways with few forks.
fn maze(rows: usize, columns: usize, random: &mut Random) -> Vec<Cell> {
    let (mut way, mut path) = (vec![(0, 0)], vec![(0_usize, 0_usize)]);
    let mut seen = BTreeSet::from([(0, 0)]);
    while let Some(&(row, column)) = path.last() {
        let (up, left) = (row.wrapping_sub(2), column.wrapping_sub(2));
        let mut steps = [(up, column), (row + 2, column), (row, left), (row, column + 2)];
        random.shuffle(&mut steps);
        match steps.into_iter().find(|it| it.0 < rows && it.1 < columns && seen.insert(*it)) {
            Some(next) => {
                way.extend([(row.midpoint(next.0), column.midpoint(next.1)), next]);
                path.push(next);
            }
            None => drop(path.pop()),
        }
    }
    way
}

/// Makes all values differ, in the order that they have.
fn rank(grid: &mut Grid, first: i64) {
    let mut cells = Vec::from_iter(grid.iter_mut().flatten());
    cells.sort();
    cells.into_iter().zip(first..).for_each(|(cell, rank)| *cell = Value::Int(rank));
}
