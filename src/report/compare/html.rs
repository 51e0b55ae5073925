//! The comparison as one page. It has no script, and its policy forbids loading anything.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart;
use super::field::{Field, Heat, approaches};
use super::words::{claim_words, claims, conclusions, observations, paces};
use crate::app::{Compared, Theory};
use crate::measure::Standing;
use crate::model::text::{capitalised, printable};

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

pub fn page(Compared { theory: problem, results: standings, sources }: &Compared) -> String {
    let title = format!("{} compared", printable(&problem.title));
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content=(POLICY);
            link rel="icon" href="data:,";
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) }
            main {
                h1 { (title) }
                @for sentence in [conclusions(standings), observations(standings), paces(standings)].concat() {
                    p.lead { (printable(&sentence)) }
                }
                (measurements(problem, &Field::new(standings, 40)))
                (analysis(standings))
                (references(problem, standings))
                h2 { "Sources" }
                div.sources {
                    @for (standing, text) in standings.iter().zip(sources) {
                        (source(standing, text))
                    }
                }
            }
        }
    };
    page.into_string()
}

fn measurements(problem: &Theory, field: &Field) -> Markup {
    if field.standings.is_empty() {
        return Markup::default();
    }
    let (_, ranks) = field.ranks();
    let mut order = Vec::from_iter(0..ranks.len());
    order.sort_by_key(|&at| (field.standings[at].result.language, field.standings[at].rank));
    html! {
        p { "Here " (printable(&problem.variables.explained())) }
        h2 { "Rank" }
        @if field.ladders.len() > 1 {
            p { "It counts all the inputs below." }
        }
        @if field.has_several_languages() {
            p { "Each rank is within one language." }
        }
        table.ranks {
            @for at in order {
                tr { td { (ranks[at]) } td { (chart::name(field, at)) } }
            }
        }
        @for heat in &field.ladders { (ladder(problem, field, heat)) }
    }
}

/// A card for each solution, so that any number of them fit a phone or a sheet of paper.
fn ladder(problem: &Theory, field: &Field, heat: &Heat) -> Markup {
    let (meaning, rows) = (problem.variables.meaning(heat.variable), heat.rows(&heat.sizes));
    html! {
        h2 { (printable(&capitalised(&heat.title()))) }
        (chart::legend(field))
        div.charts {
            (chart::time(field, heat, meaning))
            @if heat.is_main && heat.weighed().is_some() { (chart::memory(field, heat, meaning)) }
        }
        h3.over { "Median " (field.quantity()) " and spread" }
        div.figures {
            @for at in (0..heat.climbs.len()).filter(|&at| !heat.climbs[at].sizes.is_empty()) {
                table {
                    caption { (chart::name(field, at)) }
                    @for (heading, cells) in rows.iter().filter(|(_, cells)| !cells[at].is_empty()) {
                        tr { th { (printable(heading)) } td { (printable(&cells[at])) } }
                    }
                }
            }
        }
    }
}

fn analysis(standings: &[Standing]) -> Markup {
    let claims = claims(standings);
    let rows = claims.iter().map(|(about, claim)| {
        [about.as_str(), &claim.claim, claim_words(claim.verdict), &claim.message]
    });
    prose_table("Your analysis", ["", "claim", "verdict", "evidence"], rows.collect())
}

fn references(problem: &Theory, standings: &[Standing]) -> Markup {
    let rows = approaches(problem, standings)
        .into_iter()
        .map(|approach| [approach.id.as_str(), &approach.time, &approach.space, &approach.why]);
    let header = ["approach", "time", "space, without the answer", "why"];
    prose_table("The references", header, rows.collect())
}

/// Each cell knows its heading, for when the rows are stacked on a narrow screen.
fn prose_table(title: &str, header: [&str; 4], rows: Vec<[&str; 4]>) -> Markup {
    if rows.is_empty() {
        return Markup::default();
    }
    html! {
        h2 { (title) }
        table.prose {
            thead { tr { @for heading in header { th { (heading) } } } }
            @for cells in rows {
                tr {
                    @for (heading, text) in header.iter().zip(cells) {
                        td data-heading=(heading) { (printable(text)) }
                    }
                }
            }
        }
    }
}

fn source(standing: &Standing, text: &str) -> Markup {
    let result = &standing.result;
    let advice = result.diagnoses.iter().map(|diagnosis| &diagnosis.message);
    let failure = result.smaller_failure.as_ref().or(result.first_failure());
    let input = failure.filter(|it| !it.input.is_empty()).map(|it| format!("Input: {}", it.input));
    let faults =
        [&result.message].into_iter().chain(&input).chain(advice).filter(|text| !text.is_empty());
    html! {
        section {
            h3 {
                (printable(result.label())) " "
                small { (result.language.title()) ", " (result.verdict.words()) }
            }
            @for fault in faults {
                p.fault { (printable(fault)) }
            }
            (listing(text))
        }
    }
}

/// The style sheet numbers the lines, and wraps each under its own indentation.
fn listing(text: &str) -> Markup {
    html! {
        pre {
            @for line in printable(text).lines() {
                @let indent = line.len() - line.trim_start_matches(' ').len();
                span style={ "--indent:" (indent) } { (line) "\n" }
            }
        }
    }
}
