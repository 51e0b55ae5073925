//! What `kata history` shows.

use chrono::{DateTime, Local};
use colored::Colorize;

use super::page::Page;
use super::table::Table;
use crate::app::{Past, ProblemProgress};
use crate::model::text::{count, days_from_now, grouped, one_line, shorten, with_commas};
use crate::study::{Attempt, Recurring, Review, Stage, TopicStanding};

pub fn stage(stage: Stage) -> String {
    match stage {
        Stage::New => "".normal(),
        Stage::Tried => "tried".yellow(),
        Stage::Solved => "solved".green(),
        Stage::Due => "due".cyan(),
    }
    .to_string()
}

pub fn draw(page: &mut Page, past: &Past) {
    attempts(page, &past.attempts);
    progress(page, &past.progress, past.now);
    outlook(page, &past.topics, &past.reviews);
    recurring(page, &past.recurring_mistakes);
}

/// Without the problems' names, which would spoil their reviews.
fn recurring(page: &mut Page, all: &[Recurring]) {
    let Some(width) = all.iter().map(|it| it.title.len()).max() else { return };
    page.heading("Mistakes that recur");
    page.gap();
    for Recurring { title, problems, advice, .. } in all {
        page.aside(&format!("  {title:width$}  {:>2} problems  ", problems.len()), advice);
    }
}

fn attempts(page: &mut Page, attempts: &[Attempt]) {
    if attempts.is_empty() {
        page.wrapped("", "No attempts yet.");
        return page.next_command("kata next");
    }
    let mut table =
        Table::new(["id", "when", "problem", "language", "passed", "verdict"]).align_right([0, 4]);
    for attempt in attempts {
        let when = DateTime::from_timestamp(attempt.at, 0)
            .unwrap_or_default()
            .with_timezone(&Local)
            .format("%b %d %H:%M");
        let (problem, tally) = (
            shorten(&one_line(&attempt.problem), 19),
            format!("{}/{}", attempt.passed, attempt.total),
        );
        table.row([
            attempt.id.to_string(),
            when.to_string(),
            problem,
            one_line(&attempt.language),
            tally,
            one_line(&attempt.verdict).replace('-', " "),
        ]);
    }
    page.heading("Latest attempts");
    page.gap();
    table.draw(page);
    page.gap();
    page.aside("  ", "`kata history --source ID` brings back an attempt's source.");
}

fn progress(page: &mut Page, all: &[ProblemProgress], now: i64) {
    if all.is_empty() {
        return;
    }
    let mut table = Table::new(["problem", "status", "tries", "last tried", "rating", "review"])
        .align_right([2]);
    for progress in all {
        let review = if progress.due_at <= now {
            "now".into()
        } else {
            days_from_now(progress.due_at - now)
        };
        table.row([
            shorten(&one_line(&progress.problem), 24),
            stage(progress.status),
            grouped(progress.attempts),
            days_from_now(progress.last_at - now),
            progress.rating.map_or(String::new(), |it| format!("{it:?}").to_lowercase()),
            review,
        ]);
    }
    page.heading("Progress");
    page.gap();
    table.draw(page);
    let slower = with_commas(all.iter().filter(|it| it.slower).map(|it| &it.problem));
    if !slower.is_empty() {
        page.gap();
        page.wrapped("  Slower than expected: ", &one_line(&slower));
    }
}

fn topics(page: &mut Page, standings: &[TopicStanding]) {
    let mut table = Table::new(["topic", "unaided, at pace", ""]).align_right([1]);
    for standing in standings {
        let word = match standing {
            TopicStanding { strong: true, .. } => "strong".green(),
            TopicStanding { weak: true, .. } => "weak".yellow(),
            _ => "too early to tell".dimmed(),
        };
        let tally = format!("{} of {}", standing.at_pace, standing.tried);
        table.row([one_line(&standing.title), tally, word.to_string()]);
    }
    page.heading("Topics");
    page.gap();
    table.draw(page);
    let unmeasured: usize = standings.iter().map(|standing| standing.unmeasured).sum();
    if unmeasured > 0 {
        let problems = count(unmeasured, "problem");
        page.gap();
        page.aside(
            "  ",
            &format!("The pace of {problems} is not known; `kata check` measures it."),
        );
    }
}

fn outlook(page: &mut Page, standings: &[TopicStanding], reviews: &[Review]) {
    if !standings.is_empty() {
        topics(page, standings);
    }
    if !reviews.is_empty() {
        page.heading("Reviews of the coming week");
        page.gap();
    }
    for day in reviews.chunk_by(|one, next| one.date == next.date) {
        let ids = with_commas(day.iter().map(|review| &review.problem));
        page.wrapped(&format!("  {}  ", day[0].date.format("%a %b %e")), &one_line(&ids));
    }
}
