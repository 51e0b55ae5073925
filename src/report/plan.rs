//! What `kata plan` shows.

use colored::Colorize;

use super::page::Page;
use crate::model::text::{count, one_line, with_commas};
use crate::study::{Day, Item, Kind, Plan};

/// Today comes last, where it stays on the screen.
pub fn draw(page: &mut Page, plan: &Plan) {
    let goal = &plan.goal;
    let list = goal.list.as_ref().map_or(String::new(), |list| format!(" · {list}"));
    page.heading(&format!(
        "Until {} · {} minutes a day{list}",
        goal.until.format("%a %b %-d"),
        goal.minutes_a_day
    ));
    page.gap();
    plan.days.iter().skip(1).for_each(|it| day(page, it));
    for (title, ids) in
        [("Left out", &plan.left_out), ("Reviews that find no room", &plan.reviews_left)]
    {
        if !ids.is_empty() {
            page.heading(title);
            page.aside("  ", &one_line(&with_commas(ids)));
        }
    }
    page.gap();
    let items = || plan.days.iter().flat_map(|day| &day.problems);
    let new = items().filter(|item| item.kind == Kind::New).count();
    let left_out = match plan.left_out.len() {
        0 => String::new(),
        more => format!(
            " There is no time for {}; more days or --minutes-a-day would add some.",
            count(more, "other problem")
        ),
    };
    let (days, reviews) = (count(plan.days.len(), "day"), count(items().count() - new, "review"));
    page.wrapped(
        "",
        &format!("{days}, with {} and {reviews}.{left_out}", count(new, "new problem")),
    );
    page.heading("Today");
    let today = plan.days.first().map_or(&[][..], |day| &day.problems);
    for item in today {
        page.wrapped(
            &format!("  {:>3} min  {:<6}  ", item.minutes, word(item.kind)),
            &one_line(&name(item)),
        );
    }
    if today.is_empty() {
        page.wrapped("  ", if plan.minutes_done > 0 { "All done." } else { "Nothing is planned." });
    }
}

fn name(item: &Item) -> String {
    format!("{}{}", item.problem, if item.slower { " (was slower)" } else { "" })
}

fn word(kind: Kind) -> &'static str {
    if kind == Kind::New { "new" } else { "review" }
}

fn day(page: &mut Page, day: &Day) {
    let minutes: u32 = day.problems.iter().map(|item| item.minutes).sum();
    let mut lead = format!("  {} {minutes:>4} min  ", day.date.format("%a %b %e"));
    for kind in [Kind::Review, Kind::New] {
        let ids = with_commas(day.problems.iter().filter(|it| it.kind == kind).map(name));
        if !ids.is_empty() {
            page.wrapped(&format!("{lead}{:<6}  ", word(kind).dimmed()), &one_line(&ids));
            lead = " ".repeat(lead.len());
        }
    }
}
