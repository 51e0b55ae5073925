//! What `kata list` shows.

use colored::Colorize;

use super::page::{Page, pad, width_of};
use crate::app::{Listed, Listing, Tally};
use crate::model::text::{letters_of, one_line};

/// Of `medium`, and of `solved`.
const WORD: usize = 6;

pub fn draw(page: &mut Page, Listing { problems, topics, tally }: &Listing) {
    if problems.is_empty() {
        return page.wrapped("", "No problem matches.");
    }
    for group in problems.chunk_by(|one, next| one.summary.topic == next.summary.topic) {
        page.gap();
        if let Some(topic) =
            topics.iter().find(|it| Some(&it.topic) == group[0].summary.topic.as_ref())
        {
            let title = one_line(&topic.title);
            page.wrapped("", &format!("{} · {}", title.bold(), progress(&topic.tally)));
        }
        group.iter().for_each(|listed| row(page, listed));
    }
    page.gap();
    let due = match tally.due {
        0 => String::new(),
        due => format!(", and {due} due for review"),
    };
    let slower = match tally.slower {
        0 => String::new(),
        slower => format!(" ({slower} slower than expected)"),
    };
    let solved = progress(tally);
    page.wrapped("", &format!("{solved}{slower}{due}. `kata next` picks what to practise."));
}

fn progress(tally: &Tally) -> String {
    let marked =
        [(tally.known, "known"), (tally.skipped, "skipped")].into_iter().filter(|it| it.0 > 0);
    let marked = String::from_iter(marked.map(|(number, word)| format!(", {number} {word}")));
    format!("{} of {} solved{marked}", tally.solved, tally.total)
}

/// The id comes last, since some are very long.
fn row(page: &mut Page, Listed { summary: problem, status, slower, mark, .. }: &Listed) {
    let number = problem.leetcode.map_or(String::new(), |number| number.to_string());
    let level = one_line(problem.difficulty.as_deref().unwrap_or_default());
    let stage = super::history::stage(*status);
    let lead = format!("{number:>5}  {}  {}  ", pad(&level, WORD), pad(&stage, WORD));
    let (id, title) = (one_line(&problem.id), one_line(&problem.title));
    let has_room = width_of(&lead) + width_of(&id) + 2 + width_of(&title) <= page.width;
    let remarks =
        slower.then(|| "slower".yellow()).into_iter().chain(mark.map(|it| it.word().dimmed()));
    let remarks = String::from_iter(remarks.map(|remark| format!("  {remark}")));
    if !remarks.is_empty() {
        page.wrapped(&lead, &format!("{id}{remarks}"));
    } else if problem.topic.is_none() && has_room && letters_of(&title) != letters_of(&id) {
        page.line(format!("{lead}{id}  {}", title.dimmed()));
    } else {
        page.wrapped(&lead, &id);
    }
}
