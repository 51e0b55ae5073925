//! One solution's result: its cases, its smallest failure in full, and the verdict last.

use colored::{ColoredString, Colorize};

use super::page::{Page, pad, unbroken, width_of};
use super::{diff, draw};
use crate::model::Verdict;
use crate::model::text::{count, grouped, one_line, printable, shorten};
use crate::model::units;
use crate::runner::{CaseResult, Detail, SolutionResult};

const MAX_LISTED: usize = 16;
const MAX_OTHER_FAILURES: usize = 8;
/// So that a drawing of ten lines fits a screen of 24.
const MAX_BESIDE_A_DRAWING: usize = 3;
const COMPILER_LINES: usize = 40;
const PRINTS_OF_FAILURE: usize = 9;
const PRINTS_IN_LIST: usize = 5;

pub fn mark(verdict: Verdict) -> ColoredString {
    match verdict {
        Verdict::Accepted => "✓".green(),
        Verdict::Skipped => "-".dimmed(),
        Verdict::NotJudged => "?".yellow(),
        _ => "✗".red(),
    }
}

pub fn painted(verdict: Verdict) -> ColoredString {
    verdict.words().color(mark(verdict).fgcolor.unwrap_or(colored::Color::BrightBlack))
}

pub fn full(page: &mut Page, title: &str, result: &SolutionResult) {
    findings(page, title, result);
    page.gap();
    closing(page, result);
}

/// All that comes before the closing line.
pub fn findings(page: &mut Page, title: &str, result: &SolutionResult) {
    page.heading(&format!("{} · {}", title, one_line(&result.solution)));
    page.gap();
    cases(page, result);
    failure(page, result);
    diagnoses(page, result);
}

/// With the notes.
pub fn diagnoses(page: &mut Page, result: &SolutionResult) {
    page.gap();
    for (at, diagnosis) in result.diagnoses.iter().enumerate() {
        let label = match (diagnosis.likely, at) {
            (true, 0) => "Likely:".yellow(),
            (true, _) => "  Also:".yellow(),
            // In line with the causes, which come first.
            (false, _) if result.diagnoses[0].likely => "  Fact:".normal(),
            (false, _) => "Fact:".normal(),
        };
        let lead = format!("{} ", label.bold());
        page.wrapped(&lead, &one_line(&diagnosis.message));
    }
    for note in &result.notes {
        page.wrapped(&format!("{} ", "Note:".dimmed()), &one_line(note));
    }
}

pub fn closing(page: &mut Page, result: &SolutionResult) {
    if result.verdict == Verdict::NotJudged {
        let words = format!("{}: {}", painted(result.verdict).bold(), one_line(&result.message));
        return page.wrapped(&format!("{} ", mark(result.verdict)), &words);
    }
    if result.examples_only && !result.verdict.is_failure() {
        let passes = match (result.passed, result.total - result.passed) {
            (0, _) => {
                return page.wrapped(
                    "- ",
                    &format!("{}: no example has an answer to compare", "not judged".bold()),
                );
            }
            (1, 0) => "passes the example".into(),
            (passed, 0) => format!("passes the {passed} examples"),
            (passed, _) => format!("passes {passed} of the {} examples", result.total),
        };
        let rest = if result.passed < result.total {
            "the rest have no answer to compare"
        } else {
            "the website will try many more"
        };
        return page.wrapped(
            &format!("{} ", mark(result.verdict)),
            &format!("{}; {rest}", passes.green().bold()),
        );
    }
    let noun = if result.examples_only { "example" } else { "case" };
    let tally = match result.verdict {
        Verdict::CompileError => "no case was run".into(),
        _ => format!("{} of {} passed", grouped(result.passed), count(result.total, noun)),
    };
    page.line(format!("{} {}: {tally}", mark(result.verdict), painted(result.verdict).bold()));
}

fn name(case: &CaseResult) -> String {
    shorten(&one_line(&case.name), 30)
}

/// A name that is a phrase needs quotes to be read as a name.
pub fn in_sentence(case: &CaseResult) -> String {
    let name = one_line(&case.name);
    if name.contains('=') { name } else { format!("\"{name}\"") }
}

pub fn has_prints(case: &CaseResult) -> bool {
    !case.stdout.is_empty() || !case.stderr.is_empty()
}

/// A line for each case that has something to say; the rest share one.
pub fn cases(page: &mut Page, result: &SolutionResult) {
    if result.verdict == Verdict::CompileError {
        return;
    }
    let with = |verdict: fn(Verdict) -> bool| {
        result.cases.iter().filter(move |case| verdict(case.verdict))
    };
    let roomy = result.verdict.is_accepted() && result.total <= MAX_LISTED;
    let mut room = MAX_LISTED;
    let (listed, folded): (Vec<_>, Vec<_>) = with(Verdict::is_accepted).partition(|case| {
        let listed = room > 0 && (roomy || has_prints(case));
        room -= usize::from(listed);
        listed
    });
    let shown_in_full = usize::from(result.smaller_failure.is_none());
    let failures: Vec<_> = with(Verdict::is_failure).skip(shown_in_full).collect();
    let in_full = result.smaller_failure.as_ref().or(result.first_failure());
    let most = match in_full.and_then(|case| case.detail.as_ref()) {
        Some(Detail::Figures { .. } | Detail::Calls(_)) => MAX_BESIDE_A_DRAWING,
        _ => MAX_OTHER_FAILURES,
    };
    let (failures, more) = failures.split_at(failures.len().min(most));
    let width = listed.iter().chain(failures).map(|case| width_of(&name(case))).max().unwrap_or(0);
    let lead =
        |case: &CaseResult| format!("  {} {}  ", mark(case.verdict), pad(&name(case), width));

    for case in listed {
        page.line(format!("{}{:>8}", lead(case), units::time(case.time_ns as f64)));
        prints(page, case, "      ", PRINTS_IN_LIST);
    }
    together(page, &folded, "passed");
    for case in failures {
        let said = case.message.lines().next().unwrap_or_default();
        let said = match case.verdict {
            Verdict::WrongAnswer => said.to_owned(),
            other => format!("{}: {said}", other.words()),
        };
        let lead = lead(case);
        page.line(format!(
            "{lead}{}",
            shorten(&one_line(&said), page.width.saturating_sub(width_of(&lead)))
        ));
    }
    together(page, more, "failed too");
    if in_full.is_some() {
        together(page, &Vec::from_iter(with(|it| it == Verdict::NotJudged)), "not judged");
    }
    let (unreached, unanswered): (Vec<_>, Vec<_>) =
        with(|verdict| verdict == Verdict::Skipped).partition(|case| case.message.is_empty());
    for case in unanswered.into_iter().take(MAX_LISTED) {
        page.wrapped(&lead(case), &one_line(&case.message));
    }
    together(page, &unreached, "skipped");
}

fn together(page: &mut Page, cases: &[&CaseResult], outcome: &str) {
    let Some(first) = cases.first() else { return };
    let names: Vec<_> = cases.iter().take(40).map(|case| name(case)).collect();
    let mut names = names.join(", ");
    if width_of(&names) + outcome.len() + 5 > page.width {
        names = count(cases.len(), "case");
    }
    page.line(format!("  {} {names} {}", mark(first.verdict), outcome.dimmed()));
}

fn prints(page: &mut Page, case: &CaseResult, indent: &str, max_lines: usize) {
    page.quoted(indent, &case.stdout, max_lines);
    if !case.stderr.trim().is_empty() {
        page.aside(indent, "stderr:");
        page.quoted(indent, case.stderr.trim_start_matches('\n'), max_lines);
    }
}

/// Those that differ from the known ones, and may be right.
fn other_answers(page: &mut Page, result: &SolutionResult) {
    let others = result.cases.iter().filter(|case| case.verdict == Verdict::NotJudged);
    for case in others.take(MAX_OTHER_FAILURES) {
        let (lead, name) = (painted(case.verdict), format!("on {}", in_sentence(case)).bold());
        page.wrapped("", &format!("{lead} {name}: {}", one_line(&case.message)));
        if !case.input.is_empty() {
            page.wrapped("  input: ", &one_line(&case.input));
        }
        prints(page, case, "  ", PRINTS_IN_LIST);
    }
}

/// The compile error, or the smallest failure in full.
pub fn failure(page: &mut Page, result: &SolutionResult) {
    page.gap();
    if result.verdict == Verdict::CompileError {
        let message = printable(&result.message);
        message
            .lines()
            .take(COMPILER_LINES)
            .for_each(|line| page.line(shorten(line, 4 * page.width)));
        if let Some(more @ 1..) = message.lines().count().checked_sub(COMPILER_LINES) {
            page.aside("", &format!("… and {} from the compiler", count(more, "more line")));
        }
        return;
    }
    let Some(case) = result.smaller_failure.as_ref().or(result.first_failure()) else {
        return other_answers(page, result);
    };
    let message = printable(&case.message);
    let (first, rest) = message.split_once('\n').unwrap_or((&message, ""));
    let name = if result.smaller_failure.is_some() { case.name.clone() } else { in_sentence(case) };
    let first = first.split(", ").map(unbroken).collect::<Vec<_>>().join(", ");
    page.wrapped(
        "",
        &format!("{} {}: {first}", painted(case.verdict), format!("on {name}").bold()),
    );
    rest.lines().take(20).for_each(|line| page.line(line));
    let is_named_whole = case.input.replace(' ', "") == case.name.replace(' ', "");
    let is_in_name = is_named_whole && case.has_plain_input();
    let shows_input = matches!(case.detail, Some(Detail::Figures { .. } | Detail::Calls(_)));
    if !case.input.is_empty() && !is_in_name && !shows_input {
        draw::input(page, "  input: ", case);
    }
    match &case.detail {
        Some(Detail::Figures { figures, is_one_of_many }) => {
            draw::answers(page, case, figures, *is_one_of_many);
        }
        Some(Detail::Calls(calls)) => draw::calls(page, calls),
        Some(Detail::Items { noun, groups }) => diff::items(page, noun, groups),
        Some(Detail::Lines { expected, actual, cut }) => diff::lines(page, expected, actual, *cut),
        Some(Detail::Source(source)) => {
            let number = format!("  {} |", case.line.unwrap_or_default());
            page.line(format!(
                "{} {}",
                number.dimmed(),
                shorten(&one_line(source), page.width - number.len() - 1)
            ));
        }
        None => {}
    }
    draw::trees_to_copy(page, case, is_named_whole);
    if let Some(encoded) = &case.encoded {
        page.line(format!("  encoded: {}", shorten(&one_line(encoded), page.width - 11)));
    }
    if !case.stdout.is_empty() {
        page.aside("  ", "printed:");
    }
    prints(page, case, "  ", PRINTS_OF_FAILURE);
}
