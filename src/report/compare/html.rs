//! The comparison as one page. It has no script, and its policy forbids loading anything.

use super::{Field, approaches, chart, claim_words, claims, conclusions};
use crate::measure::Standing;
use crate::problem::Problem;
use crate::report::escape::html;
use crate::runner::Solution;

pub fn page(problem: &Problem, standings: &[Standing], solutions: &[Solution]) -> String {
    let (title, field) = (html(&problem.title), Field::new(standings, 40));
    let mut body: String = conclusions(standings)
        .iter()
        .map(|text| format!(r#"<p class="lead">{}</p>"#, html(text)))
        .collect();
    if !field.standings.is_empty() {
        body += &format!(
            r#"{}<div class="charts">{}{}</div>"#,
            chart::legend(&field),
            chart::time(&field),
            chart::memory(&field)
        );
        let header = [String::new()].into_iter().chain(field.labels.clone());
        let rows = field
            .rows()
            .into_iter()
            .map(|(heading, cells)| [heading].into_iter().chain(cells).collect());
        body += &table("Median time and spread", "figures", header.collect(), rows.collect());
    }
    let claims = claims(standings).into_iter();
    let claims = claims.map(|(about, claim)| {
        vec![about, claim.claim.clone(), claim_words(claim.verdict).into(), claim.message.clone()]
    });
    body +=
        &table("Your analysis", "", words(["", "claim", "verdict", "evidence"]), claims.collect());
    let notes = approaches(problem, standings)
        .into_iter()
        .map(|a| words([&a.id, &a.time, &a.space, &a.why]));
    body += &table(
        "The references",
        "",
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

fn table(title: &str, class: &str, header: Vec<String>, rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return String::new();
    }
    let row = |tag: &str, cells: &[String]| {
        format!(
            "<tr>{}</tr>",
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", html(cell))).collect::<String>()
        )
    };
    let rows: String = rows.iter().map(|cells| row("td", cells)).collect();
    format!(
        r#"<h2>{title}</h2><div class="scroll" tabindex="0"><table class="{class}">{}{rows}</table></div>"#,
        row("th", &header)
    )
}

fn source(standing: &Standing, solution: &Solution) -> String {
    let result = &standing.result;
    let advice = result.diagnoses.iter().map(|diagnosis| &diagnosis.message);
    let faults = [&result.message].into_iter().chain(advice).filter(|text| !text.is_empty());
    let faults: String =
        faults.map(|text| format!(r#"<p class="fault">{}</p>"#, html(text))).collect();
    let (label, verdict, code) =
        (html(result.label()), result.verdict.words(), html(&solution.text));
    format!(
        r#"<section><h3>{label} <small>{verdict}</small></h3>{faults}<pre tabindex="0">{code}</pre></section>"#
    )
}
