//! What `kata plan` shows.

use colored::Colorize;

use super::page::{Page, width_of};
use crate::model::text::{count, grouped, one_line, with_commas};
use crate::study::{Day, Item, Kind, Plan};

/// After today. With more, today would leave the screen.
const DAYS_SHOWN: usize = 3;

/// With `is_whole`, it has every day, and the ids of what is left out.
pub fn draw(page: &mut Page, plan: &Plan, is_whole: bool) {
    let Some((first, later)) = plan.days.split_first() else { return };
    today(page, first, plan.minutes_done);
    let goal = &plan.goal;
    let list = goal.scope.list.as_ref().map_or(String::new(), |list| format!(" · {list}"));
    let until = goal.until.format("%a %b %-d");
    page.heading(&format!("Until {until} · {} minutes a day{list}", goal.minutes_a_day));
    let shown = if is_whole { later.len() } else { later.len().min(DAYS_SHOWN) };
    later[..shown].iter().for_each(|it| day(page, it));
    if shown < later.len() {
        page.aside(
            "  ",
            &format!("… and {}; --all shows them.", count(later.len() - shown, "more day")),
        );
    }
    let lists = [
        ("Left out, the most important first", &plan.left_out),
        ("Reviews that find no room", &plan.reviews_left),
        ("On your list, and not in kata", &goal.scope.lacking),
    ];
    for (title, ids) in lists.iter().filter(|(_, ids)| is_whole && !ids.is_empty()) {
        page.heading(title);
        page.aside("  ", &one_line(&with_commas(*ids)));
    }
    page.gap();
    page.wrapped("", &one_line(&summary(plan).join(" ")));
}

fn today(page: &mut Page, day: &Day, minutes_done: u32) {
    page.heading("Today");
    let mock = day.mock_minutes.map(|minutes| (minutes, "mock", "an interview".into()));
    let items = day.problems.iter().map(|item| (item.minutes, word(item.kind), name(item)));
    let work = Vec::from_iter(mock.into_iter().chain(items));
    for (minutes, word, name) in &work {
        page.wrapped(&format!("  {minutes:>3} min  {word:<6}  "), &one_line(name));
    }
    if work.is_empty() {
        page.wrapped("  ", if minutes_done > 0 { "All done." } else { "Nothing is planned." });
    }
}

fn summary(plan: &Plan) -> Vec<String> {
    let of_kind =
        |kind| plan.days.iter().flat_map(|day| &day.problems).filter(|it| it.kind == kind).count();
    let mut said = vec![format!(
        "{}, with {}, {} and {}.",
        count(plan.days.len(), "day"),
        count(of_kind(Kind::New), "new problem"),
        count(of_kind(Kind::Review), "review"),
        count(plan.days.iter().filter(|day| day.mock_minutes.is_some()).count(), "mock"),
    )];
    let without_time =
        [(plan.left_out.len(), "other problem"), (plan.reviews_left.len(), "more review")];
    let without_time =
        Vec::from_iter(without_time.iter().filter(|it| it.0 > 0).map(|it| count(it.0, it.1)));
    if !without_time.is_empty() {
        said.push(format!("Left out for lack of time: {}.", without_time.join(" and ")));
    }
    if of_kind(Kind::New) + plan.left_out.len() == 0 && plan.goal.scope.list.is_some() {
        said.push("Nothing new is left on this list; --list all has more.".into());
    }
    if plan.put_aside > 0 {
        said.push(format!("You marked {} as known or skipped.", grouped(plan.put_aside)));
    }
    if let lacking @ 1.. = plan.goal.scope.lacking.len() {
        said.push(format!("kata lacks {} of your list.", count(lacking, "problem")));
    }
    if !plan.weak_topics.is_empty() {
        said.push(format!("It leans towards {}.", with_commas(&plan.weak_topics)));
    }
    if plan.time_percent != 100 {
        said.push(format!(
            "It allows {}% of the usual time, as your sittings took.",
            plan.time_percent
        ));
    }
    said
}

fn name(item: &Item) -> String {
    format!("{}{}", item.problem, if item.slower { " (was slower)" } else { "" })
}

fn word(kind: Kind) -> &'static str {
    if kind == Kind::New { "new" } else { "review" }
}

fn day(page: &mut Page, day: &Day) {
    let minutes: u32 = day.problems.iter().map(|item| item.minutes).chain(day.mock_minutes).sum();
    let mut lead = format!("  {} {minutes:>4} min  ", day.date.format("%a %b %e"));
    let ids = |kind| with_commas(day.problems.iter().filter(|it| it.kind == kind).map(name));
    let mock = day.mock_minutes.map_or(String::new(), |minutes| format!("{minutes} minutes"));
    let kinds = [Kind::Review, Kind::New].map(|kind| (word(kind), ids(kind)));
    for (word, text) in [("mock", mock)].iter().chain(&kinds).filter(|it| !it.1.is_empty()) {
        page.wrapped(&format!("{lead}{:<6}  ", word.dimmed()), &one_line(text));
        lead = " ".repeat(width_of(&lead));
    }
}
