//! Draws the rows of an outline: guides on the left, and results and changes in a column.

use colored::{ColoredString, Colorize};

use super::fold::Row;
use super::outline::{Item, Outline};
use super::pictures::Gallery;
use crate::coach::trace::findings::{Finding, Sort};
use crate::coach::trace::labels::{Labels, assigned};
use crate::coach::trace::{Marks, Trace};
use crate::model::text::{count, grouped, one_line, shorten, with_commas};
use crate::report::page::wrapping;
use crate::report::page::{pad, width_of};

/// For a row's sign.
const GUTTER: usize = 2;
/// Levels of guides that give way to a depth's number.
const NUMBER_LEVELS: usize = 4;

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub trace: &'a Trace,
    pub marks: &'a Marks,
    pub labels: &'a Labels<'a>,
    pub findings: &'a [Finding],
    pub source: &'a [&'a str],
    pub width: usize,
    pub gallery: &'a Gallery<'a>,
    /// Each step has its pictures under it.
    pub has_pictures: bool,
    /// The first step of each loop that is shown as a table, with that table.
    pub tables: &'a [(usize, Vec<String>)],
}

/// A row's own line, before the column is known.
struct Parts {
    left: String,
    right: String,
}

impl Painter<'_> {
    pub fn height(&self, outline: &Outline, row: &Row) -> usize {
        1 + row.node.map_or(0, |at| self.below(outline.items[at], self.room(row)).len())
    }

    pub fn lines(&self, outline: &Outline, rows: &[Row]) -> Vec<String> {
        let guides = self.guides(outline, rows);
        let parts: Vec<_> = rows.iter().map(|row| self.parts(outline, row)).collect();
        let lefts: Vec<_> = (guides.iter().zip(&parts))
            .map(|([guide, _], parts)| format!("{}{}", guide.dimmed(), parts.left))
            .collect();
        let paired = || lefts.iter().zip(&parts).filter(|(_, parts)| !parts.right.is_empty());
        let column =
            paired().map(|(left, _)| width_of(left)).filter(|it| *it <= self.width * 3 / 5).max();
        let mut lines = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            let item = row.node.map_or(Item::Whole, |node| outline.items[node]);
            let right = &parts[at].right;
            let latest = self.width.saturating_sub(GUTTER + 2 + width_of(right));
            let left = pad(&lefts[at], column.unwrap_or(0).min(latest));
            lines.push(format!("{} {left}  {right}", self.sign(item)));
            let below = self.below(item, self.room(row));
            lines.extend(below.iter().map(|line| format!("  {}{line}", guides[at][1].dimmed())));
        }
        lines
    }

    fn max_levels(&self) -> usize {
        (self.width / 6).max(NUMBER_LEVELS + 1)
    }

    /// The columns that are left of a row after its guides.
    fn room(&self, row: &Row) -> usize {
        self.width - GUTTER - 2 * row.depth.min(self.max_levels())
    }

    /// For each row, what goes before it, and before the lines under it.
    fn guides(&self, outline: &Outline, rows: &[Row]) -> Vec<[String; 2]> {
        // For each depth, whether a branch is still to come.
        let mut continues = Vec::new();
        let mut guides = Vec::new();
        for row in rows.iter().rev() {
            let item = row.node.map(|at| outline.items[at]);
            let is_branch =
                matches!(item, Some(Item::Call(_))) || outline.calls_in(row.hidden.clone()) > 0;
            let is_parent = continues.get(row.depth + 1) == Some(&true);
            continues.resize(row.depth + 1, false);
            let stroke = |goes_on: &bool| if *goes_on { "│ " } else { "  " };
            let strokes =
                |levels: usize| continues[1..=levels].iter().map(stroke).collect::<String>();
            let mut pair = if row.depth > self.max_levels() {
                let start = strokes(self.max_levels() - NUMBER_LEVELS);
                let depth = row.node.filter(|_| is_branch).map(|at| grouped(outline.depths[at]));
                [depth.unwrap_or_default(), String::new()].map(|it| format!("{start}{it:>7} "))
            } else if is_branch && row.depth > 0 {
                let branch = if continues[row.depth] { "├ " } else { "└ " };
                [strokes(row.depth - 1) + branch, strokes(row.depth)]
            } else {
                [strokes(row.depth), strokes(row.depth)]
            };
            pair[1] += stroke(&(is_parent && row.depth < self.max_levels()));
            continues[row.depth] |= is_branch;
            guides.push(pair);
        }
        guides.reverse();
        guides
    }

    fn found_at(&self, item: Item) -> impl Iterator<Item = &Finding> {
        let is_here = move |it: &&Finding| item == it.step.map_or(Item::Call(it.call), Item::Step);
        self.findings.iter().filter(is_here).filter(|it| it.sort != Sort::Repeat)
    }

    fn sign(&self, item: Item) -> ColoredString {
        match (self.found_at(item).next().map(|it| it.sort), item) {
            (Some(Sort::Wrong | Sort::Stop), _) => "✗".red().bold(),
            (_, Item::Call(id)) if self.marks.repeats.first_of[id].is_some() => "=".yellow().bold(),
            _ => " ".normal(),
        }
    }

    fn parts(&self, outline: &Outline, row: &Row) -> Parts {
        let (room, calls) = (self.room(row), outline.calls_in(row.hidden.clone()));
        match row.node.map(|at| outline.items[at]) {
            Some(Item::Call(id)) => self.call(id, calls, room),
            Some(Item::Step(at)) => self.step(at, room),
            _ => {
                let counts = [(calls, "call"), (row.hidden.len() - calls, "line")];
                let counts = counts.iter().filter(|(number, _)| *number > 0);
                let depth =
                    row.leads_to.map(|at| format!("down to depth {}", grouped(outline.depths[at])));
                let text =
                    with_commas(counts.map(|(number, noun)| count(*number, noun)).chain(depth));
                Parts {
                    left: shorten(&format!("… {text}"), room).dimmed().to_string(),
                    right: String::new(),
                }
            }
        }
    }

    fn call(&self, id: usize, hidden: usize, room: usize) -> Parts {
        let fold = if hidden > 0 { format!(" +{}", grouped(hidden)) } else { String::new() };
        let room = room - fold.len();
        let reserved = self.labels.result(id, room * 2 / 5).map_or(0, |it| width_of(&it) + 4);
        let label = self.labels.call(id, room - reserved);
        let result = self.labels.result(id, room.saturating_sub(width_of(&label) + 4));
        Parts {
            left: format!("{}{}", label.bold(), fold.dimmed()),
            right: result.map_or(String::new(), |it| format!("{} {it}", "→".dimmed())),
        }
    }

    fn step(&self, at: usize, room: usize) -> Parts {
        let line = self.trace.steps[at].line;
        let code = self.source.get(line.wrapping_sub(1)).map_or("", |text| text.trim());
        let digits = self.source.len().to_string().len();
        let code = format!("{line:>digits$} {}", one_line(code));
        let (changes, before) =
            (&self.trace.steps[at].changed, self.gallery.replay.step(at).before);
        let changes = if self.table(at).is_some() { &[][..] } else { changes };
        let most = (room / 2).max(room.saturating_sub(width_of(&code) + 2));
        let each = (most / changes.len().max(1)).max(12);
        let texts = changes.iter().map(|now| {
            let earlier = before.iter().find(|it| it.name == now.name).copied();
            assigned(now, earlier, " = ", each.saturating_sub(width_of(&now.name) + 3).max(6))
        });
        let broken = (!self.trace.steps[at].is_finished).then(|| "does not finish".into());
        let right = shorten(&with_commas(broken.into_iter().chain(texts)), most);
        let left = shorten(&code, room - width_of(&right) - 2).dimmed().to_string();
        Parts { left, right: if right.is_empty() { right } else { right.cyan().to_string() } }
    }

    /// What a row's marks say, and its pictures.
    fn below(&self, item: Item, room: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for finding in self.found_at(item) {
            let paint =
                |line: &str| if finding.sort == Sort::Cut { line.yellow() } else { line.red() };
            let wrapped = textwrap::wrap(&finding.text, wrapping(room - 2));
            lines.extend(wrapped.iter().map(|line| paint(line).to_string()));
        }
        if let Item::Step(at) = item {
            lines.extend(self.table(at).into_iter().flatten().cloned());
            if self.has_pictures {
                lines.extend(self.gallery.of_step(at, room - 2));
            }
        }
        lines
    }

    fn table(&self, step: usize) -> Option<&Vec<String>> {
        self.tables.iter().find(|(at, _)| *at == step).map(|(_, lines)| lines)
    }
}
