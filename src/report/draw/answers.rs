//! Sets a case's input, the expected answer and the solution's on the page.

use colored::Colorize;

use super::figures::draw;
use crate::judge::figure::Figure;
use crate::model::text::{one_line, shorten};
use crate::report::page::{Page, pad, side_by_side, width_of};
use crate::runner::{CaseResult, Detail};

const GUTTER: usize = 3;
const LONGEST_COPY: usize = 400;

/// After `lead`: on one line if the fields are plain, and otherwise each on lines of its own.
pub fn input(page: &mut Page, lead: &str, case: &CaseResult) {
    if case.has_plain_input() {
        return page.wrapped(lead, &shorten(&one_line(&case.input), 4 * page.width));
    }
    let (mut lead, indent) = (lead.to_owned(), " ".repeat(width_of(lead)));
    for (name, figure) in &case.figures {
        let name =
            if name.is_empty() { String::new() } else { format!("{} = ", shorten(name, 20)) };
        let lines = draw(figure, page.width.saturating_sub(indent.len() + width_of(&name)).max(10));
        labelled(page, &format!("{lead}{name}"), &lines);
        lead.clone_from(&indent);
    }
}

/// Shows the input too: beside the answers, if it is one drawing and there is room.
pub fn answers(page: &mut Page, case: &CaseResult, answers: &[Figure; 2], is_one_of_many: bool) {
    let titles = [if is_one_of_many { "one valid answer" } else { "expected" }, "yours"];
    let room = page.width - 2;
    let column = |title: &str, figure: &Figure, width| {
        // Over the cells, past the space that a mark's bracket takes.
        let lines = draw(figure, width);
        let inset = if matches!(figure, Figure::Grid(_)) && title != "input" && !is_one_of_many {
            " "
        } else {
            ""
        };
        [format!("{inset}{}", title.dimmed())].into_iter().chain(lines).collect::<Vec<_>>()
    };
    let band = |columns: &[Vec<String>]| {
        Some(side_by_side(columns, GUTTER))
            .filter(|lines| lines.iter().all(|it| width_of(it) <= room))
    };
    let is_tall =
        |figure: &Figure| matches!(figure, Figure::Tree(_) | Figure::Grid(_) | Figure::Graph(_));
    let pair = |width| [0, 1].map(|at| column(titles[at], &answers[at], width));
    if let ([(_, only)], true) = (&case.figures[..], answers.iter().all(is_tall))
        && is_tall(only)
        && let Some(lines) = band(&[&[column("input", only, room)], &pair(room)[..]].concat())
    {
        return lines.iter().for_each(|line| page.line(format!("  {line}")));
    }
    input(page, "  input: ", case);
    if let Some(lines) =
        answers.iter().all(is_tall).then(|| band(&pair((room - GUTTER) / 2))).flatten()
    {
        return lines.iter().for_each(|line| page.line(format!("  {line}")));
    }
    let width = width_of(titles[0]) + 2;
    for (title, figure) in titles.iter().zip(answers) {
        let lead = format!("  {}", pad(&format!("{title}:"), width));
        labelled(page, &lead, &draw(figure, room - width));
    }
}

/// In the website's notation, and never wrapped. With `is_named_whole`, the input has been given so.
pub fn trees_to_copy(page: &mut Page, case: &CaseResult, is_named_whole: bool) {
    let is_tree = |figure: &Figure| matches!(figure, Figure::Tree(_));
    let mut parts = Vec::new();
    if !is_named_whole && case.figures.iter().any(|(_, figure)| is_tree(figure)) {
        parts.push(case.input.clone());
    }
    if matches!(&case.detail, Some(Detail::Figures { figures, .. }) if figures.iter().any(is_tree))
    {
        let answers = [("expected", &case.expected), ("yours", &case.actual)].into_iter();
        let whole = answers.filter_map(|(title, value)| {
            Some((title, value.as_ref()?.as_list().and(value.as_ref())?))
        });
        parts
            .extend(whole.map(|(title, value)| format!("{title} {}", value.preview(LONGEST_COPY))));
    }
    // What was cut short is of no use to copy.
    parts.retain(|part| !part.contains('…'));
    let (lead, together) = ("  as text: ", parts.join(", "));
    if !parts.is_empty() && width_of(lead) + width_of(&together) <= page.width {
        parts = vec![together];
    }
    labelled(page, lead, &Vec::from_iter(parts.iter().map(|part| one_line(part))));
}

fn labelled(page: &mut Page, lead: &str, lines: &[String]) {
    let indent = " ".repeat(width_of(lead));
    for (at, line) in lines.iter().enumerate() {
        page.line(format!("{}{line}", if at == 0 { lead } else { &indent }));
    }
}
