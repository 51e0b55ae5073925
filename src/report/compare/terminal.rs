//! The comparison in the terminal. The plain sentence comes last.

use colored::{Color, Colorize};

use super::{Field, approaches, claim_words, claims, conclusions, decade_label, observations};
use crate::app::Theory;
use crate::measure::{ClaimVerdict, Standing};
use crate::model::text::one_line;
use crate::report::page::{Page, pad, unbroken, width_of};
use crate::report::table::Table;
use crate::report::verdict;

const COLUMN: usize = 15;
const COLOURS: [Color; 5] = [Color::Cyan, Color::Yellow, Color::Magenta, Color::Green, Color::Blue];

pub fn draw(page: &mut Page, problem: &Theory, standings: &[Standing]) {
    for standing in standings.iter().filter(|standing| !standing.result.verdict.is_accepted()) {
        verdict::full(page, &problem.title, &standing.result);
    }
    let field = Field::new(standings, COLUMN);
    if !field.standings.is_empty() {
        page.heading(&format!("{} · median time and spread", problem.title));
        page.wrapped("  ", &one_line(&problem.variables.explained()));
        table(page, &field);
        chart(page, &field);
        analysis(page, problem, standings);
    }
    sentences(page, standings);
}

pub fn sentences(page: &mut Page, standings: &[Standing]) {
    page.gap();
    let sentences = [observations(standings), conclusions(standings)].concat();
    sentences.iter().for_each(|sentence| page.wrapped("", sentence));
}

fn table(page: &mut Page, field: &Field) {
    let (rows, columns): (_, Vec<usize>) = (field.rows(), (0..field.labels.len()).collect());
    let cells = rows.iter().flat_map(|(_, cells)| cells);
    let widest = cells.map(|cell| width_of(cell)).fold(COLUMN, usize::max);
    for columns in columns.chunks(((page.width - 12) / (widest + 2)).max(1)) {
        let header = [""].into_iter().chain(columns.iter().map(|&at| field.labels[at].as_str()));
        let mut table = Table::new(header).align_right(1..=columns.len());
        for (heading, cells) in &rows {
            table.row([heading].into_iter().chain(columns.iter().map(|&at| &cells[at])));
        }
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
fn chart(page: &mut Page, field: &Field) {
    let (low, high) = field.decades();
    let margin =
        field.sizes.last().map_or(0, |size| size.to_string().len()) + field.variable.len() + 4;
    let per_decade = ((page.width - margin - 7) / (high - low) as usize).max(1);
    let column = |log: f64| ((log - f64::from(low)) * per_decade as f64).round() as usize;
    page.gap();
    for &size in &field.sizes {
        let grid = |at: usize| {
            if at.is_multiple_of(per_decade) { "·".dimmed().to_string() } else { " ".into() }
        };
        let mut cells: Vec<Option<String>> = vec![None; column(high.into()) + 1];
        for (at, timing) in
            field.standings.iter().enumerate().filter_map(|(at, s)| Some((at, s.at(size)?)))
        {
            let cell = &mut cells[column((timing.median_ns as f64).log10())];
            *cell = Some(if cell.is_some() { "*".into() } else { marker(at) });
        }
        let row: String = cells
            .into_iter()
            .enumerate()
            .map(|(at, cell)| cell.unwrap_or_else(|| grid(at)))
            .collect();
        page.line(pad(&format!("  {}={size}", field.variable), margin) + &row);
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
