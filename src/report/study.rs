//! Hints, edge cases, questions and worked solutions.

use colored::Colorize;

use super::page::Page;
use crate::catalogue::PackFile;
use crate::model::text::{one_line, printable};
use crate::problem::Problem;
use crate::syntax::{Token, highlight};

/// The first `seen` hints, with the newest last and brightest.
pub fn hints(page: &mut Page, problem: &Problem, seen: usize) {
    let all = problem.hints.len();
    if all == 0 {
        page.wrapped("", "This problem has no hints.");
    }
    for (at, hint) in problem.hints.iter().enumerate().take(seen) {
        let lead = format!("Hint {} of {all}  ", at + 1);
        page.gap();
        match at + 1 == seen.min(all) {
            true => page.wrapped(&lead.bold().to_string(), &printable(hint)),
            false => page.aside(&lead, &printable(hint)),
        }
    }
}

/// Under a rule, to stand beside a failure. `number` counts from 1.
pub fn one_hint(page: &mut Page, problem: &Problem, number: usize) {
    page.line("─".repeat(page.width).dimmed());
    let lead = format!("Hint {number} of {}  ", problem.hints.len());
    match number.checked_sub(1).and_then(|at| problem.hints.get(at)) {
        Some(hint) => page.wrapped(&lead.bold().to_string(), &printable(hint)),
        None => page.wrapped("", "This problem has no hints."),
    }
}

pub fn edge_cases(page: &mut Page, problem: &Problem) {
    page.heading("Edge cases to test");
    page.gap();
    problem.edge_cases.iter().for_each(|case| page.wrapped("  • ", &printable(case)));
}

pub fn questions(page: &mut Page, problem: &Problem) {
    for asked in &problem.questions {
        page.heading(&asked.question);
        page.wrapped("  ", &printable(&asked.answer));
    }
}

pub fn paint(token: Token, text: &str) -> String {
    let text = one_line(text);
    match token {
        Token::Plain => text.normal(),
        Token::Keyword => text.magenta(),
        Token::Literal => text.green(),
        Token::Comment => text.dimmed(),
    }
    .to_string()
}

pub fn approach(page: &mut Page, problem: &Problem, number: usize, file: &PackFile) {
    page.heading(&format!("{number}. {} · {}", file.stem, file.language.title()));
    if let Some(notes) = problem.approach(&file.stem) {
        page.gap();
        page.wrapped("", &printable(&notes.idea));
        page.gap();
        for (at, step) in notes.steps.iter().enumerate() {
            page.wrapped(&format!("  {}. ", at + 1), &printable(step));
        }
        page.gap();
        let bound = |bound: &str, why: Option<&String>| {
            format!("{}  {}", one_line(bound).bold(), printable(why.map_or("", String::as_str)))
        };
        page.wrapped(
            "  Time   ",
            &bound(&notes.time, notes.time_why.as_ref().or(Some(&notes.why))),
        );
        page.wrapped("  Space  ", &bound(&notes.space, notes.space_why.as_ref()));
        page.gap();
        if notes.too_slow {
            page.wrapped(
                "",
                "This is too slow for the largest inputs. Name it, and improve on it.",
            );
            page.gap();
        }
        notes.notes.iter().for_each(|text| page.wrapped("", &printable(text)));
    }
    page.gap();
    for line in highlight(file.language, &file.text) {
        page.line(line.iter().map(|(token, text)| paint(*token, text)).collect::<String>());
    }
}
