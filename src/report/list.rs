//! What `kata list` shows.

use colored::Colorize;
use serde_json::{Value as Json, json};

use super::catalogue::summary_json;
use super::page::{Page, pad, width_of};
use crate::catalogue::Topics;
use crate::model::text::{letters_of, one_line};
use crate::problem::Problem;
use crate::study::{Stage, date_of};

/// Of `medium`, and of `solved`.
const WORD: usize = 6;

pub struct Listed<'a> {
    pub problem: &'a Problem,
    pub stage: Stage,
    /// When it comes back, once it has been tried.
    pub due: Option<i64>,
    /// One that is not shown still counts towards its topic's progress.
    pub is_shown: bool,
}

pub fn draw(page: &mut Page, problems: &[Listed], topics: &Topics) {
    if !problems.iter().any(|it| it.is_shown) {
        return page.wrapped("", "No problem matches.");
    }
    for group in problems.chunk_by(|one, next| one.problem.topic == next.problem.topic) {
        if !group.iter().any(|it| it.is_shown) {
            continue;
        }
        page.gap();
        if let Some(id) = &group[0].problem.topic {
            let title = one_line(topics.title(id));
            page.wrapped("", &format!("{} · {}", title.bold(), progress(group)));
        }
        group.iter().filter(|it| it.is_shown).for_each(|listed| row(page, listed));
    }
    page.gap();
    let due = match problems.iter().filter(|it| it.stage == Stage::Due).count() {
        0 => String::new(),
        due => format!(", and {due} due for review"),
    };
    page.wrapped("", &format!("{}{due}. `kata next` picks what to practise.", progress(problems)));
}

fn progress(problems: &[Listed]) -> String {
    let solved = problems.iter().filter(|it| matches!(it.stage, Stage::Solved | Stage::Due));
    format!("{} of {} solved", solved.count(), problems.len())
}

/// The id comes last, since some are very long.
fn row(page: &mut Page, Listed { problem, stage, .. }: &Listed) {
    let number = problem.leetcode.map_or(String::new(), |number| number.to_string());
    let level = one_line(problem.difficulty.as_deref().unwrap_or_default());
    let stage = super::history::stage(*stage);
    let lead = format!("{number:>5}  {}  {}  ", pad(&level, WORD), pad(&stage, WORD));
    let (id, title) = (one_line(&problem.id), one_line(&problem.title));
    let has_room = width_of(&lead) + width_of(&id) + 2 + width_of(&title) <= page.width;
    match problem.topic.is_none() && has_room && letters_of(&title) != letters_of(&id) {
        true => page.line(format!("{lead}{id}  {}", title.dimmed())),
        false => page.wrapped(&lead, &id),
    }
}

pub fn json(problems: &[Listed]) -> Json {
    let entry = |listed: &Listed| {
        let mut summary = summary_json(listed.problem);
        summary["status"] = json!(listed.stage);
        summary["due"] = json!(listed.due.map(date_of));
        summary
    };
    problems.iter().filter(|it| it.is_shown).map(entry).collect()
}
