//! Hints, lessons and worked solutions.

use colored::Colorize;

use super::page::Page;
use crate::app::{Hints, Solutions, Worked};
use crate::layout::markdown;
use crate::model::shell::shell;
use crate::model::text::{one_line, printable};
use crate::syntax::{Token, highlight};

/// What `kata hint` shows.
pub fn revealed(page: &mut Page, revealed: &Hints) {
    hints(page, &revealed.hints, revealed.total);
    if revealed.hints.len() < revealed.total && !revealed.recorded {
        page.gap();
        page.aside("", "Hints are not being counted, so use --number for later ones.");
    } else if revealed.hints.len() == revealed.total && revealed.has_solutions {
        let command = format!("kata solutions {}", shell(&revealed.problem));
        page.gap();
        page.aside("", &format!("There are no more. `{command}` has the answers."));
    }
}

/// The newest comes last, and is brightest.
pub fn hints(page: &mut Page, seen: &[String], total: usize) {
    if total == 0 {
        page.wrapped("", "This problem has no hints.");
    }
    for (at, hint) in seen.iter().enumerate() {
        let lead = format!("Hint {} of {total}  ", at + 1);
        page.gap();
        if at + 1 == seen.len() {
            page.wrapped(&lead.bold().to_string(), &printable(hint));
        } else {
            page.aside(&lead, &printable(hint));
        }
    }
}

/// Under a rule, to stand beside a failure. `number` counts from 1.
pub fn one_hint(page: &mut Page, hint: Option<&str>, number: usize, total: usize) {
    page.line("─".repeat(page.width).dimmed());
    let lead = format!("Hint {number} of {total}  ");
    match hint {
        Some(hint) => page.wrapped(&lead.bold().to_string(), &printable(hint)),
        None => page.wrapped("", "This problem has no hints."),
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

/// A lesson up to its observation.
pub fn idea(page: &mut Page, idea: &str) {
    markdown::draw_marking_code(page, idea);
    page.gap();
}

/// All that follows the observation. `walk` is the command that plays the walkthrough.
pub fn rest(page: &mut Page, all: &Solutions, walk: &str) {
    markdown::draw_marking_code(page, all.lesson_parts().1);
    approaches(page, all);
    super::look_back::draw(page, all.look_back.as_ref());
    if all.has_walkthrough {
        page.next_command(walk);
    }
}

pub fn approaches(page: &mut Page, all: &Solutions) {
    (1..).zip(&all.solutions).for_each(|(number, worked)| approach(page, number, worked));
}

fn approach(page: &mut Page, number: usize, worked: &Worked) {
    page.heading(&format!("{number}. {} · {}", worked.approach, worked.language.title()));
    if let Some(notes) = &worked.notes {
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
    for line in highlight(worked.language, &worked.source) {
        page.line(line.iter().map(|(token, text)| paint(*token, text)).collect::<String>());
    }
}
