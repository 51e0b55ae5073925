//! Chooses how much of a trace is shown on one screen.

use colored::Colorize;

use super::fold;
use super::outline::{Item, Outline};
use super::rounds::{self, Rounds};
use super::rows::Painter;
use crate::coach::picture::text::Room;
use crate::coach::trace::findings::{Finding, Sort};
use crate::model::text::{count, shorten};

/// The rows that pictures leave to the tree: with a mark, and without one.
const KEPT_ROWS: [usize; 2] = [10, 6];
const TABLE_INDENT: usize = 6;

/// Every line, if that fits; then loops as tables, or the lines that change something; then a folded tree. The pictures
/// under it are worth a part of the screen, but not the way to a mark.
pub fn fitted(painter: Painter, room: usize) -> Vec<String> {
    let Painter { trace, marks, findings, gallery, width, .. } = painter;
    let whole = |has_step: &dyn Fn(usize) -> bool, room: usize| {
        let steps = (0..trace.steps.len()).filter(|&step| has_step(step)).count();
        let outline =
            (trace.calls.len() + steps <= room).then(|| Outline::of(trace, marks, has_step))?;
        Some(painter.lines(&outline, &fold::unfolded(&outline.nodes))).filter(|it| it.len() <= room)
    };
    let marked = findings.iter().find(|it| matches!(it.sort, Sort::Wrong | Sort::Stop));
    let kept = KEPT_ROWS[usize::from(marked.is_none())];
    let kept = kept.min(trace.calls.len() + trace.steps.len() + 2);
    let closing = gallery.closing(marked, Room { width, height: room.saturating_sub(kept + 1) });
    let room = room - closing.len();
    if let Some(lines) = whole(&|_| true, room) {
        return [lines, closing].concat();
    }
    let is_telling = |step: usize| {
        !trace.steps[step].changed.is_empty() || findings.iter().any(|it| it.step == Some(step))
    };
    let mut lines = (marked.is_none() && trace.calls.len() == 1)
        .then(|| tabled(painter, room - 1))
        .flatten()
        .or_else(|| whole(&is_telling, room - 1))
        .unwrap_or_else(|| folded(painter, marked, room - 1));
    let totals = match trace.steps.len() {
        0 => count(trace.calls.len(), "call"),
        steps => format!("{} and {}", count(trace.calls.len(), "call"), count(steps, "line")),
    };
    let hint = format!("  Folded from {totals}; see --all, or --html FILE.");
    lines.push(shorten(&hint, width).dimmed().to_string());
    [lines, closing].concat()
}

/// One call, with a table for each of its loops. `None` if it has none, or they do not fit.
fn tabled(painter: Painter, room: usize) -> Option<Vec<String>> {
    let Painter { trace, marks, gallery, width, .. } = painter;
    let mut loops = Rounds::all(gallery);
    let outline =
        Outline::of(trace, marks, |at| match loops.iter().find(|it| it.steps.contains(&at)) {
            Some(rounds) => rounds.steps.start == at,
            None => !trace.steps[at].changed.is_empty() || at + 1 == trace.steps.len(),
        });
    let rows = fold::unfolded(&outline.nodes);
    let mut left = room.checked_sub(rows.iter().map(|row| painter.height(&outline, row)).sum())?;
    // A short loop leaves its share to the longer ones.
    loops.sort_by_key(Rounds::height);
    let mut tables = Vec::new();
    for (at, rounds) in loops.iter().enumerate() {
        let height = rounds.height().min(left / (loops.len() - at));
        if height < rounds.height().min(rounds::MIN_ROWS) {
            return None;
        }
        tables.push((rounds.steps.start, rounds.lines(gallery, width - TABLE_INDENT, height)));
        left -= height;
    }
    (!tables.is_empty()).then(|| Painter { tables: &tables, ..painter }.lines(&outline, &rows))
}

/// Lines are shown only where a mark is, or where the work is if nothing recurses.
fn folded(painter: Painter, marked: Option<&Finding>, room: usize) -> Vec<String> {
    let Painter { trace, marks, findings, .. } = painter;
    let is_deep = trace
        .calls
        .iter()
        .any(|call| call.parent.is_some_and(|it| trace.calls[it].parent.is_some()));
    let last_root = trace.calls.iter().rposition(|call| call.parent.is_none());
    let focus = marked.map(|it| it.call).or(last_root.filter(|_| !is_deep));
    let last_step = trace.steps.iter().rposition(|step| Some(step.call) == focus);
    let outline = Outline::of(trace, marks, |step| {
        let is_telling = !trace.steps[step].changed.is_empty() || Some(step) == last_step;
        Some(trace.steps[step].call) == focus && is_telling
            || findings.iter().any(|it| it.step == Some(step))
    });
    let found = findings.iter().map(|it| it.step.map_or(Item::Call(it.call), Item::Step));
    let first_of_repeat = marks.repeats.cue.as_ref().map(|cue| Item::Call(cue.first));
    let last_step = last_step.filter(|_| marked.is_none_or(|it| it.step.is_none())).map(Item::Step);
    let targets = found.chain(first_of_repeat).chain(last_step);
    let targets: Vec<_> = targets.filter_map(|it| outline.find(it)).collect();
    let rows = fold::folded(&outline.nodes, &targets, room, |row| painter.height(&outline, row));
    painter.lines(&outline, &rows)
}
