//! The comparison as one page. It has no script, and its policy forbids loading anything.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Field, approaches, chart, claim_words, claims, conclusions, observations};
use crate::app::{Compared, Theory};
use crate::measure::Standing;
use crate::model::text::printable;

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
                @for sentence in [conclusions(standings), observations(standings)].concat() {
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
    let meaning = problem.variables.meaning(&field.variable);
    html! {
        p { "Here " (printable(&problem.variables.explained())) }
        (chart::legend(field))
        div.charts { (chart::time(field, meaning)) (chart::memory(field, meaning)) }
        (figures(field))
    }
}

/// A card for each solution, so that any number of them fit a phone or a sheet of paper.
fn figures(field: &Field) -> Markup {
    let rows = field.rows();
    html! {
        h2 { "Median time and spread" }
        @if field.has_several_languages() {
            p { "Each rank is within one language." }
        }
        div.figures {
            @for at in 0..field.standings.len() {
                table {
                    caption { (chart::name(field, at)) }
                    @for (heading, cells) in &rows {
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
            pre { (printable(text)) }
        }
    }
}
