//! A problem's note, and the mistakes of earlier sittings.

use colored::Colorize;

use super::page::Page;
use crate::app::ProblemNote;
use crate::model::shell::shell;
use crate::model::text::{one_line, printable};
use crate::study::{LookBack, Mistake, date_of};

pub fn draw(page: &mut Page, look_back: Option<&LookBack>) {
    let Some(LookBack { note, mistakes }) = look_back else { return };
    if let Some(note) = note {
        page.heading("Your note");
        page.wrapped("  ", &printable(note));
    }
    if !mistakes.is_empty() {
        page.heading("What went wrong before");
    }
    mistakes.iter().for_each(|it| mistake(page, it));
}

fn mistake(page: &mut Page, mistake: &Mistake) {
    let Mistake { at, verdict, input, message, diagnosis, line, code, .. } = mistake;
    let lead = format!("  {}  ", date_of(*at).format("%b %e").to_string().dimmed());
    let indent = " ".repeat("  Dec 31  ".len());
    let place = if input.is_empty() { ", but".into() } else { format!(" on {input}:") };
    page.wrapped(&lead, &one_line(&format!("{}{place} {message}", verdict.words())));
    diagnosis.iter().for_each(|diagnosis| page.wrapped(&indent, &one_line(diagnosis)));
    if let Some((line, code)) = line.zip(code.as_ref()) {
        page.wrapped(&format!("{indent}{} ", format!("{line} |").dimmed()), &one_line(code));
    }
}

pub fn note(
    page: &mut Page,
    ProblemNote { problem, note, replaced }: &ProblemNote,
    is_change: bool,
) {
    let id = one_line(problem);
    match note {
        Some(_) if is_change => {
            page.wrapped("", &format!("Kept. It is shown after each review of {id}."))
        }
        Some(note) => page.wrapped("", &printable(note)),
        None if is_change => page.wrapped("", &format!("{id} has no note now.")),
        None => page
            .wrapped("", &format!("{id} has no note; `kata note {} TEXT` keeps one.", shell(&id))),
    }
    if let Some(replaced) = replaced {
        page.aside(
            "",
            if note.is_some() {
                "It replaces this; --append would have kept both:"
            } else {
                "It was:"
            },
        );
        page.wrapped("  ", &printable(replaced));
    }
}
