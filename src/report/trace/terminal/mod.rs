//! A trace on one screen: the tree of calls, what was found in it, and the verdict last.

mod fit;
mod fold;
mod outline;
mod pictures;
mod rounds;
mod rows;

use colored::Colorize;

use crate::app::Traced;
use crate::coach::picture::text::Room;
use crate::coach::trace::Trace;
use crate::coach::trace::findings::{Finding, Sort};
use crate::coach::trace::labels::Labels;
use crate::model::Verdict;
use crate::model::text::{one_line, shorten};
use crate::report::page::Page;
use crate::report::verdict;
use outline::Outline;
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
        let painter = Painter {
            trace,
            marks,
            labels,
            findings,
            source,
            width,
            gallery,
            has_pictures,
            tables: &[],
        };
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
            fit::fitted(painter, room - ending.len())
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
