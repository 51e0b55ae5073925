//! A trace on one screen: the tree of calls, what was found in it, and the verdict last.

mod fold;
mod outline;
mod rows;

use colored::Colorize;

use crate::app::Traced;
use crate::coach::trace::Trace;
use crate::coach::trace::findings::{Finding, Sort};
use crate::coach::trace::labels::Labels;
use crate::model::Verdict;
use crate::model::text::{count, one_line, shorten};
use crate::report::page::Page;
use crate::report::verdict;
use outline::{Item, Outline};
use rows::{Drawings, Painter};

const PIPED_HEIGHT: usize = 40;
const MIN_HEIGHT: usize = 24;
/// For the command above, and the prompt below.
const SHELL_ROWS: usize = 2;
const MIN_TREE_ROWS: usize = 8;

/// `unfolded` shows every call, however many screens that takes.
pub fn draw(page: &mut Page, Traced { trace, marks, findings }: &Traced, unfolded: bool) {
    page.heading(&format!("{} · {}", one_line(&trace.title), one_line(&trace.result.solution)));
    page.gap();
    let labels = Labels::of(trace);
    let notes = notes(page.width, trace, &labels, findings);
    let mut ending = ending(page.width, trace);
    if !trace.calls.is_empty() {
        let source: Vec<_> = trace.source.lines().collect();
        let (labels, findings, source) = (&labels, &findings[..], &source[..]);
        let (width, drawings) = (page.width, Drawings::Always);
        let painter = Painter { trace, marks, labels, findings, source, width, drawings };
        let lines = if unfolded {
            let outline = Outline::of(trace, marks, |_| true);
            painter.lines(&outline, &fold::unfolded(&outline.nodes))
        } else {
            let taken = SHELL_ROWS + page.text().lines().count() + notes.len() + 1;
            let room = screen_height().saturating_sub(taken).max(MIN_TREE_ROWS + 3);
            if ending.len() > room - MIN_TREE_ROWS {
                ending.truncate(room - MIN_TREE_ROWS - 1);
                ending.push("  … --all shows the rest".dimmed().to_string());
            }
            fitted(painter, room - ending.len())
        };
        lines.iter().chain(&notes).for_each(|line| page.line(line));
    } else if trace.result.verdict != Verdict::CompileError {
        page.aside("", "No call was recorded.");
    }
    page.gap();
    ending.iter().for_each(|line| page.line(line));
}

fn screen_height() -> usize {
    let size = terminal_size::terminal_size_of(std::io::stdout());
    size.map_or(PIPED_HEIGHT, |(_, height)| usize::from(height.0).max(MIN_HEIGHT))
}

/// Everything, if it fits; then only the lines that change something; then a folded tree.
fn fitted(painter: Painter, room: usize) -> Vec<String> {
    let Painter { trace, marks, findings, .. } = painter;
    let changes = |step: usize| !marks.scopes.changes[step].is_empty();
    let with_drawings = Painter { drawings: Drawings::Last, ..painter };
    let plain = Painter { drawings: Drawings::Never, ..painter };
    let whole = |painter: Painter, has_step: &dyn Fn(usize) -> bool, room: usize| {
        let steps = (0..trace.steps.len()).filter(|&step| has_step(step)).count();
        let outline =
            (trace.calls.len() + steps <= room).then(|| Outline::of(trace, marks, has_step))?;
        Some(painter.lines(&outline, &fold::unfolded(&outline.nodes))).filter(|it| it.len() <= room)
    };
    if let Some(lines) = whole(with_drawings, &|_| true, room) {
        return lines;
    }
    let room = room - 1;
    let mut lines = (whole(with_drawings, &changes, room))
        .or_else(|| whole(plain, &changes, room))
        .unwrap_or_else(|| folded(with_drawings, findings, room));
    let totals = match trace.steps.len() {
        0 => count(trace.calls.len(), "call"),
        steps => format!("{} and {}", count(trace.calls.len(), "call"), count(steps, "line")),
    };
    let hint = format!("  Folded from {totals}; see --all, or --html FILE.");
    lines.push(shorten(&hint, painter.width).dimmed().to_string());
    lines
}

/// Lines are shown only where a mark is, or where the work is if nothing recurses.
fn folded(painter: Painter, findings: &[Finding], room: usize) -> Vec<String> {
    let Painter { trace, marks, .. } = painter;
    let is_deep = trace
        .calls
        .iter()
        .any(|call| call.parent.is_some_and(|it| trace.calls[it].parent.is_some()));
    let marked = findings.iter().find(|it| matches!(it.sort, Sort::Wrong | Sort::Stop));
    let last_root = trace.calls.iter().rposition(|call| call.parent.is_none());
    let focus = marked.map(|it| it.call).or(last_root.filter(|_| !is_deep));
    let last_step = trace.steps.iter().rposition(|step| Some(step.call) == focus);
    let outline = Outline::of(trace, marks, |step| {
        let is_telling = !marks.scopes.changes[step].is_empty() || Some(step) == last_step;
        Some(trace.steps[step].call) == focus && is_telling
            || findings.iter().any(|it| it.step == Some(step))
    });
    let found = findings.iter().map(|it| it.step.map_or(Item::Call(it.call), Item::Step));
    let first_of_repeat = marks.repeats.cue.as_ref().map(|cue| Item::Call(cue.first));
    let last_step = last_step.filter(|_| marked.is_none_or(|it| it.step.is_none())).map(Item::Step);
    let targets = found.chain(first_of_repeat).chain(last_step);
    let targets: Vec<_> = targets.filter_map(|it| outline.find(it)).collect();
    // A drawing is worth a part of the screen, but not the way to a mark.
    let painter =
        if marked.is_some() { Painter { drawings: Drawings::Never, ..painter } } else { painter };
    let rows = fold::folded(&outline.nodes, &targets, room, |row| painter.height(&outline, row));
    painter.lines(&outline, &rows)
}

fn lines_of(page: &Page) -> Vec<String> {
    page.text().trim_end().lines().map(str::to_owned).collect()
}

/// What is true of the whole tree.
fn notes(width: usize, trace: &Trace, labels: &Labels, findings: &[Finding]) -> Vec<String> {
    let mut page = Page::with_width(width);
    let constants = labels.constants().join(", ");
    if !constants.is_empty() {
        page.line(shorten(&format!("  The same in every call: {constants}"), width).dimmed());
    }
    if let Some(cut) = &trace.cut {
        page.wrapped(&format!("{} ", "Cut:".yellow().bold()), &one_line(cut));
    }
    for finding in findings.iter().filter(|it| it.sort == Sort::Repeat) {
        page.wrapped(&format!("{} ", "=".yellow().bold()), &finding.text);
    }
    lines_of(&page)
}

fn ending(width: usize, trace: &Trace) -> Vec<String> {
    let (mut page, mut result) = (Page::with_width(width), trace.result.clone());
    match result.cases.first_mut().filter(|_| result.verdict != Verdict::CompileError) {
        Some(case) if !case.verdict.is_failure() => {
            page.quoted("  ", &case.stdout, MIN_TREE_ROWS / 2);
            let said = match case.verdict {
                Verdict::Accepted => format!(
                    "{} on {}",
                    verdict::painted(case.verdict).bold(),
                    verdict::in_sentence(case)
                ),
                _ => one_line(&case.message),
            };
            page.wrapped(&format!("{} ", verdict::mark(case.verdict)), &said);
        }
        case => {
            // The tree shows the frames of a crash.
            if let Some(case) = case.filter(|_| !trace.calls.is_empty()) {
                case.message = case.message.lines().next().unwrap_or_default().to_owned();
            }
            verdict::failure(&mut page, &result);
        }
    }
    verdict::diagnoses(&mut page, &result);
    lines_of(&page)
}
