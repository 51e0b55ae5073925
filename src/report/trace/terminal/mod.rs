//! A trace on one screen: the tree of calls, what was found in it, and the verdict last.

mod fold;
mod outline;
mod pictures;
mod rows;

use colored::Colorize;

use crate::app::Traced;
use crate::coach::trace::Trace;
use crate::coach::trace::findings::{Finding, Sort};
use crate::coach::trace::labels::Labels;
use crate::model::Verdict;
use crate::model::text::{count, one_line, shorten};
use crate::report::draw::Room;
use crate::report::page::Page;
use crate::report::verdict;
use outline::{Item, Outline};
use pictures::Gallery;
use rows::Painter;

const PIPED_HEIGHT: usize = 40;
const MIN_HEIGHT: usize = 24;
/// For the command above, and the prompt below.
const SHELL_ROWS: usize = 2;
const MIN_TREE_ROWS: usize = 8;
/// Of the pictures under a tree that is not folded.
const MAX_PICTURE_ROWS: usize = 48;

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
        let (width, gallery, has_pictures) = (page.width, &Gallery::of(trace), unfolded);
        let painter =
            Painter { trace, marks, labels, findings, source, width, gallery, has_pictures };
        let lines = if unfolded {
            let outline = Outline::of(trace, marks, |_| true);
            let closing = gallery.closing(None, Room { width, height: MAX_PICTURE_ROWS });
            [painter.lines(&outline, &fold::unfolded(&outline.nodes)), closing].concat()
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

/// Every line, if that fits; then only those that change something; then a folded tree. The pictures
/// under it are worth a part of the screen, but not the way to a mark.
fn fitted(painter: Painter, room: usize) -> Vec<String> {
    let Painter { trace, marks, findings, gallery, width, .. } = painter;
    let whole = |has_step: &dyn Fn(usize) -> bool, room: usize| {
        let steps = (0..trace.steps.len()).filter(|&step| has_step(step)).count();
        let outline =
            (trace.calls.len() + steps <= room).then(|| Outline::of(trace, marks, has_step))?;
        Some(painter.lines(&outline, &fold::unfolded(&outline.nodes))).filter(|it| it.len() <= room)
    };
    let marked = findings.iter().find(|it| matches!(it.sort, Sort::Wrong | Sort::Stop));
    let kept = if marked.is_some() { MIN_TREE_ROWS + 2 } else { MIN_TREE_ROWS - 2 };
    let kept = kept.min(trace.calls.len() + trace.steps.len() + 2);
    let closing = gallery.closing(marked, Room { width, height: room.saturating_sub(kept + 1) });
    let room = room - closing.len();
    if let Some(lines) = whole(&|_| true, room) {
        return [lines, closing].concat();
    }
    let is_telling = |step: usize| {
        !trace.steps[step].changed.is_empty() || findings.iter().any(|it| it.step == Some(step))
    };
    let mut lines =
        whole(&is_telling, room - 1).unwrap_or_else(|| folded(painter, marked, room - 1));
    let totals = match trace.steps.len() {
        0 => count(trace.calls.len(), "call"),
        steps => format!("{} and {}", count(trace.calls.len(), "call"), count(steps, "line")),
    };
    let hint = format!("  Folded from {totals}; see --all, or --html FILE.");
    lines.push(shorten(&hint, width).dimmed().to_string());
    [lines, closing].concat()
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
