//! A loop as a table: a row for each round, and a column for each variable that it changes.

use std::ops::{Range, RangeInclusive};

use colored::Colorize;

use super::pictures::Gallery;
use crate::coach::trace::Variable;
use crate::coach::trace::labels::{assigned, written};
use crate::model::text::{count, one_line, shorten};
use crate::report::page::{pad, width_of};

/// The names, the first round, the gap and the last round.
pub const MIN_ROWS: usize = 4;
const MIN_ROUNDS: usize = 2;
const MIN_COLUMN: usize = 9;
/// A wider list is told by what changed in it, where that is little.
const MAX_WHOLE: usize = 30;
const GAP: usize = 2;

/// One run of a loop that no other loop is around.
pub struct Rounds {
    /// Its steps, from the first of its header.
    pub steps: Range<usize>,
    rounds: Vec<Range<usize>>,
}

impl Rounds {
    /// For a trace of one call.
    pub fn all(gallery: &Gallery) -> Vec<Self> {
        let (steps, mut all, mut at) = (&gallery.trace.steps, Vec::new(), 0);
        while let Some(step) = steps.get(at) {
            let is_header = |lines: &&RangeInclusive<usize>| *lines.start() == step.line;
            let Some(lines) = gallery.artist.loops().iter().find(is_header) else {
                at += 1;
                continue;
            };
            let end = at + steps[at..].iter().take_while(|it| lines.contains(&it.line)).count();
            let starts =
                Vec::from_iter((at..end).filter(|&it| steps[it].line == step.line).chain([end]));
            let mut rounds = Vec::from_iter(starts.windows(2).map(|pair| pair[0]..pair[1]));
            // The test that ends the loop is no round, and nor is what a cut left of one.
            let is_cut = gallery.trace.cut.is_some() && end == steps.len();
            rounds.pop_if(|last| last.len() == 1 || is_cut);
            if rounds.len() >= MIN_ROUNDS && rounds.iter().all(|round| round.len() > 1) {
                all.push(Self { steps: at..end, rounds });
            }
            at = end;
        }
        all
    }

    pub fn height(&self) -> usize {
        1 + self.rounds.len()
    }

    /// Each value is as its round leaves it. Rounds that do not fit are taken from the middle.
    pub fn lines(&self, gallery: &Gallery, width: usize, height: usize) -> Vec<String> {
        let all = self.rounds.len();
        let hidden = if all < height { 0..0 } else { (height - 1) / 2..all - (height - 2) / 2 };
        let shown = Vec::from_iter((0..all).filter(|it| !hidden.contains(it)));
        let mut names = self.names(gallery);
        names.truncate(width / (MIN_COLUMN + GAP));
        let column = |name: &&str, most: usize| {
            let cells = shown.iter().map(|&at| cell(gallery, &self.rounds[at], name, most));
            Vec::from_iter(
                [shorten(&one_line(name), most).bold().to_string()].into_iter().chain(cells),
            )
        };
        let width_of_all =
            |cells: &Vec<String>| cells.iter().map(|it| width_of(it)).max().unwrap_or(0);
        let natural = Vec::from_iter(names.iter().map(|name| width_of_all(&column(name, width))));
        let fits = |most: &usize| {
            natural.iter().map(|it| it.min(most) + GAP).sum::<usize>() <= width + GAP
        };
        let most = (MIN_COLUMN..=width).rev().find(fits).unwrap_or(MIN_COLUMN);
        let mut columns = Vec::from_iter(names.iter().map(|name| column(name, most)));
        // Short values first, where the eye finds them beside the counter.
        columns.sort_by_key(|it| width_of_all(it) > MIN_COLUMN);
        let row = |at: usize| {
            String::from_iter(columns.iter().map(|it| pad(&it[at], width_of_all(it) + GAP)))
        };
        let mut lines = Vec::from_iter((0..=shown.len()).map(row));
        if !hidden.is_empty() {
            lines.insert(
                1 + hidden.start,
                format!("… {}", count(hidden.len(), "round")).dimmed().to_string(),
            );
        }
        lines
    }

    /// In the order in which they first change, without the counters of the loops inside.
    fn names<'a>(&self, gallery: &Gallery<'a>) -> Vec<&'a str> {
        let steps = &gallery.trace.steps[self.steps.clone()];
        let (mut names, mut counters) = (Vec::new(), Vec::new());
        for step in steps {
            let is_header = gallery.artist.loops().iter().any(|it| *it.start() == step.line);
            let found =
                if is_header && step.line != steps[0].line { &mut counters } else { &mut names };
            for Variable { name, .. } in &step.changed {
                if !found.contains(&name.as_str()) {
                    found.push(name);
                }
            }
        }
        names.retain(|name| !counters.contains(name));
        names
    }
}

/// Dim, if the round left it as it was.
fn cell(gallery: &Gallery, round: &Range<usize>, name: &str, width: usize) -> String {
    let before = gallery.replay.step(round.start).before;
    let earlier = before.iter().find(|it| it.name == name).copied();
    let mut changes = gallery.trace.steps[round.clone()].iter().rev().flat_map(|it| &it.changed);
    let Some(now) = changes.find(|it| it.name == name) else {
        return earlier.map_or(String::new(), |it| written(it, width).dimmed().to_string());
    };
    let whole = written(now, width);
    if !whole.ends_with('…') && width_of(&whole) <= MAX_WHOLE {
        return whole;
    }
    let change = assigned(now, earlier, " = ", width);
    let told = change.strip_prefix(&format!("{} = ", one_line(name)));
    shorten(told.unwrap_or(&change), width)
}
