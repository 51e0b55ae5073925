//! The comparison in the terminal. The plain sentence comes last.

use colored::{Color, Colorize};

use super::field::{Field, Heat, approaches, decade_label, level};
use super::words::{claim_words, claims, conclusions, observations, paces};
use crate::app::Theory;
use crate::measure::{ClaimVerdict, Standing};
use crate::model::text::one_line;
use crate::report::page::{Page, pad, unbroken, width_of};
use crate::report::table::Table;
use crate::report::verdict;

const COLUMN: usize = 15;
/// About how many sizes are shown of the main ladder, and of each other. The page has them all.
const SIZES: (usize, usize) = (8, 3);
const COLOURS: [Color; 5] = [Color::Cyan, Color::Yellow, Color::Magenta, Color::Green, Color::Blue];

pub fn draw(page: &mut Page, problem: &Theory, standings: &[Standing]) {
    for standing in standings.iter().filter(|standing| !standing.result.verdict.is_accepted()) {
        verdict::full(page, &problem.title, &standing.result);
    }
    let field = Field::new(standings, COLUMN);
    if let Some(main) = field.ladders.first() {
        page.heading(&format!("{} · median {} and spread", problem.title, field.quantity()));
        page.wrapped("  ", &one_line(&problem.variables.explained()));
        table(page, &field);
        chart(page, &field, main);
        analysis(page, problem, standings);
    }
    page.gap();
    let sentences = [observations(standings), paces(standings), conclusions(standings)].concat();
    sentences.iter().for_each(|sentence| page.wrapped("", sentence));
}

/// Without the pace, for a report that gives it elsewhere.
pub fn sentences(page: &mut Page, standings: &[Standing]) {
    page.gap();
    let sentences = [observations(standings), conclusions(standings)].concat();
    sentences.iter().for_each(|sentence| page.wrapped("", sentence));
}

/// The ladders stand one under another, in the same columns.
fn table(page: &mut Page, field: &Field) {
    let shown = |heat: &Heat| heat.some_sizes(if heat.is_main { SIZES.0 } else { SIZES.1 });
    let parts = Vec::from_iter(field.ladders.iter().map(|heat| (heat, heat.rows(&shown(heat)))));
    let (ranks, has_several) = (field.ranks(), parts.len() > 1);
    let rows = || parts.iter().flat_map(|(_, rows)| rows).chain([&ranks]);
    let widest =
        rows().flat_map(|(_, cells)| cells).map(|it| width_of(it)).fold(COLUMN, usize::max);
    let margin = rows().map(|(heading, _)| width_of(heading)).max().unwrap_or(0) + 2;
    let all = Vec::from_iter(0..field.labels.len());
    for columns in all.chunks((page.width.saturating_sub(margin) / (widest + 2)).max(1)) {
        let line = |heading: &str, cells: &[String]| {
            let cells = columns.iter().map(|&at| cells[at].clone());
            Vec::from_iter([heading.to_owned()].into_iter().chain(cells))
        };
        let blank = line("", &vec![String::new(); all.len()]);
        let mut table = Table::new(line("", &field.labels)).align_right(1..=columns.len());
        for (heat, rows) in &parts {
            if !heat.is_main {
                table.row(&blank);
            }
            if has_several {
                table.remark(&heat.title());
            }
            rows.iter().for_each(|(heading, cells)| table.row(line(heading, cells)));
        }
        if has_several {
            table.row(&blank);
        }
        table.row(line(&ranks.0, &ranks.1));
        page.gap();
        table.draw(page);
    }
}

fn marker(at: usize) -> String {
    char::from(b'a' + (at % 26) as u8)
        .to_string()
        .color(COLOURS[at % COLOURS.len()])
        .bold()
        .to_string()
}

/// A row for each size, with time running to the right on a log scale.
fn chart(page: &mut Page, field: &Field, heat: &Heat) {
    let (low, high) = heat.decades();
    let margin =
        heat.sizes.last().map_or(0, |size| size.to_string().len()) + heat.variable.len() + 4;
    let per_decade = ((page.width - margin - 7) / (high - low) as usize).max(1);
    let column = |log: f64| ((log - f64::from(low)) * per_decade as f64).round() as usize;
    page.gap();
    for size in heat.some_sizes(SIZES.0) {
        let grid = |at: usize| {
            if at.is_multiple_of(per_decade) { "·".dimmed().to_string() } else { " ".into() }
        };
        let mut cells: Vec<Option<String>> = vec![None; column(high.into()) + 1];
        for (at, timing) in
            heat.climbs.iter().enumerate().filter_map(|(at, s)| Some((at, s.at(size)?)))
        {
            let cell = &mut cells[column(level(timing))];
            *cell = Some(if cell.is_some() { "*".into() } else { marker(at) });
        }
        let row: String = cells
            .into_iter()
            .enumerate()
            .map(|(at, cell)| cell.unwrap_or_else(|| grid(at)))
            .collect();
        page.line(pad(&format!("  {}={size}", heat.variable), margin) + &row);
    }
    let mut axis = String::new();
    for power in low..=high {
        let start = margin + column(power.into());
        if width_of(&axis) < start {
            axis = pad(&axis, start) + &decade_label(power);
        }
    }
    page.line(axis.dimmed());
    let key = field
        .labels
        .iter()
        .enumerate()
        .map(|(at, label)| unbroken(&format!("{} {label}", marker(at))));
    page.wrapped("  ", &key.chain([unbroken("* several")]).collect::<Vec<_>>().join("   "));
}

pub fn own_analysis(page: &mut Page, standings: &[Standing]) {
    let claims = claims(standings);
    if !claims.is_empty() {
        page.heading("Your analysis");
    }
    for (about, claim) in claims {
        let words = claim_words(claim.verdict);
        let words = match claim.verdict {
            ClaimVerdict::Consistent => words.green(),
            ClaimVerdict::Refuted => words.red(),
            ClaimVerdict::CannotTell => words.yellow(),
        };
        page.gap();
        page.wrapped("  ", &format!("{about} {}: {}", one_line(&claim.claim), words.bold()));
        page.wrapped("    ", &one_line(&claim.message));
    }
}

/// The learner's claims, and only then the references' own analysis.
pub fn analysis(page: &mut Page, problem: &Theory, standings: &[Standing]) {
    own_analysis(page, standings);
    let approaches = approaches(problem, standings);
    if !approaches.is_empty() {
        let mut table = Table::new(["approach", "time", "space", "why"]);
        approaches
            .iter()
            .for_each(|a| table.row([&a.id, &a.time, &a.space, &a.why].map(|text| one_line(text))));
        page.heading("The references (space leaves out the answer itself)");
        page.gap();
        table.draw(page);
    }
}
