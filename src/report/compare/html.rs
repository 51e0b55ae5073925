//! The comparison as one page. It has no script, and its policy forbids loading anything.

use super::{Field, approaches, chart, claim_words, claims, conclusions, observations};
use crate::measure::Standing;
use crate::problem::Problem;
use crate::report::escape::html;
use crate::runner::Solution;

pub fn page(problem: &Problem, standings: &[Standing], solutions: &[Solution]) -> String {
    let (title, field) = (html(&problem.title), Field::new(standings, 40));
    let sentences = [conclusions(standings), observations(standings)].concat();
    let mut body: String =
        sentences.iter().map(|text| format!(r#"<p class="lead">{}</p>"#, html(text))).collect();
    if !field.standings.is_empty() {
        body += &format!("<p>Here {}</p>", html(&problem.variables.explained()));
        let meaning = problem.variables.meaning(&field.variable);
        body += &format!(
            r#"{}<div class="charts">{}{}</div>"#,
            chart::legend(&field),
            chart::time(&field, meaning),
            chart::memory(&field, meaning)
        );
        body += &figures(&field);
    }
    let claims = claims(standings).into_iter();
    let claims = claims.map(|(about, claim)| {
        vec![about, claim.claim.clone(), claim_words(claim.verdict).into(), claim.message.clone()]
    });
    body += &prose_table(
        "Your analysis",
        words(["", "claim", "verdict", "evidence"]),
        claims.collect(),
    );
    let notes = approaches(problem, standings)
        .into_iter()
        .map(|a| words([&a.id, &a.time, &a.space, &a.why]));
    body += &prose_table(
        "The references",
        words(["approach", "time", "space, without the answer", "why"]),
        notes.collect(),
    );
    let sources: String = standings
        .iter()
        .zip(solutions)
        .map(|(standing, solution)| source(standing, solution))
        .collect();
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title} compared</title>
<style>{}</style>
<main><h1>{title} compared</h1>{body}<h2>Sources</h2><div class="sources">{sources}</div></main>
</html>
"#,
        include_str!("page.css")
    )
}

fn words<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(str::to_owned).into()
}

/// A card for each solution, so that any number of them fit a phone or a sheet of paper.
fn figures(field: &Field) -> String {
    let rows = field.rows();
    let card = |at: usize| {
        let row = |(heading, cells): &(String, Vec<String>)| {
            format!("<tr><th>{}</th><td>{}</td></tr>", html(heading), html(&cells[at]))
        };
        let rows: String = rows.iter().map(row).collect();
        format!("<table><caption>{}</caption>{rows}</table>", chart::name(field, at))
    };
    let cards: String = (0..field.standings.len()).map(card).collect();
    let note =
        if field.has_several_languages() { "<p>Each rank is within one language.</p>" } else { "" };
    format!(r#"<h2>Median time and spread</h2>{note}<div class="figures">{cards}</div>"#)
}

/// Each cell knows its heading, for when the rows are stacked on a narrow screen.
fn prose_table(title: &str, header: Vec<String>, rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let headings: String = header.iter().map(|it| format!("<th>{}</th>", html(it))).collect();
    let row = |cells: &Vec<String>| {
        let cell = |(heading, text): (&String, &String)| {
            format!(r#"<td data-heading="{}">{}</td>"#, html(heading), html(text))
        };
        format!("<tr>{}</tr>", header.iter().zip(cells).map(cell).collect::<String>())
    };
    let rows: String = rows.iter().map(row).collect();
    format!(
        r#"<h2>{title}</h2><table class="prose"><thead><tr>{headings}</tr></thead>{rows}</table>"#
    )
}

fn source(standing: &Standing, solution: &Solution) -> String {
    let result = &standing.result;
    let advice = result.diagnoses.iter().map(|diagnosis| &diagnosis.message);
    let failure = result.smaller_failure.as_ref().or(result.first_failure());
    let input = failure.filter(|it| !it.input.is_empty()).map(|it| format!("Input: {}", it.input));
    let faults =
        [&result.message].into_iter().chain(&input).chain(advice).filter(|text| !text.is_empty());
    let faults: String =
        faults.map(|text| format!(r#"<p class="fault">{}</p>"#, html(text))).collect();
    let language = result.language.title();
    let (label, verdict, code) =
        (html(result.label()), result.verdict.words(), html(&solution.text));
    format!(
        r#"<section><h3>{label} <small>{language}, {verdict}</small></h3>{faults}<pre>{code}</pre></section>"#
    )
}
