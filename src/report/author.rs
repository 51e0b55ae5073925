//! What `stress` and `verify` show.

use colored::Colorize;

use super::page::Page;
use super::table::Table;
use super::verdict;
use crate::author::{Stressed, Verified};
use crate::model::Verdict;
use crate::model::text::{count, grouped, one_line, printable};

const FAULT_LINES: usize = 12;

pub fn stressed(page: &mut Page, title: &str, stressed: &Stressed) {
    let (result, inputs) = (&stressed.result, count(stressed.tried, "random input"));
    page.heading(&format!("{title} · {}", one_line(&result.solution)));
    verdict::failure(page, result);
    verdict::diagnoses(page, result);
    // With none tried, it did not compile, or failed a case that it already had.
    if stressed.tried == 0 || matches!(result.verdict, Verdict::CompileError | Verdict::NotJudged) {
        page.gap();
        return verdict::closing(page, result);
    }
    let outcome = match &result.counterexample {
        None if stressed.exhausted => format!("{inputs} passed, and no new one could be drawn"),
        None => format!("{inputs} passed; --seed {} tries others", stressed.seed.wrapping_add(1)),
        Some(found) => {
            if result.first_failure().is_none() {
                page.wrapped("", &printable(&result.message));
            }
            page.gap();
            let advice = if stressed.kept {
                "It is kept with the problem, and runs from now on. As a file for --cases:"
            } else {
                "To keep it, save this and pass it with --cases (or add --save FILE):"
            };
            page.aside("", advice);
            page.gap();
            page.line(&found.yaml);
            page.gap();
            let shrunk = if found.unfinished { "shrunk until the time ran out" } else { "shrunk" };
            format!(
                "found at input {} of seed {}, and {shrunk}",
                grouped(stressed.tried),
                stressed.seed
            )
        }
    };
    page.wrapped(
        "",
        &format!(
            "{} {}: {outcome}",
            verdict::mark(result.verdict),
            verdict::painted(result.verdict).bold()
        ),
    );
}

pub fn verified(page: &mut Page, problems: &[Verified]) {
    let mark =
        |sound: bool| verdict::mark(if sound { Verdict::Accepted } else { Verdict::WrongAnswer });
    let mut table = Table::new(["problem", "cases", "references", "random", "wrong", "starters"])
        .align_right(1..=5);
    for problem in problems {
        let counts = [
            problem.cases,
            problem.references,
            problem.random_inputs,
            problem.known_wrong,
            problem.starters,
        ]
        .map(grouped);
        table.row(
            [format!("{} {}", mark(problem.faults.is_empty()), one_line(&problem.id))]
                .into_iter()
                .chain(counts),
        );
    }
    // A check of only the paces or the lessons counts nothing.
    if problems.iter().any(|problem| problem.cases > 0) {
        table.draw(page);
    }
    mutants(page, problems);
    for problem in problems.iter().filter(|problem| !problem.faults.is_empty()) {
        page.heading(&problem.id);
        for fault in &problem.faults {
            page.wrapped(
                "  • ",
                &printable(fault).lines().take(FAULT_LINES).collect::<Vec<_>>().join("\n"),
            );
        }
    }
    page.gap();
    let skipped: std::collections::BTreeSet<_> = problems
        .iter()
        .flat_map(|problem| &problem.skipped)
        .map(|language| language.title())
        .collect();
    if !skipped.is_empty() {
        page.aside(
            "",
            &format!(
                "Starters were skipped for {}; see `kata doctor`.",
                Vec::from_iter(skipped).join(", ")
            ),
        );
    }
    let lone = problems.iter().filter(|it| it.references == 1 && !it.cross_checked);
    if let ids @ [_, ..] = &Vec::from_iter(lone.map(|problem| one_line(&problem.id)))[..] {
        page.aside(
            "",
            &format!(
                "With one reference, nothing checks the answers to random inputs: {}.",
                ids.join(", ")
            ),
        );
    }
    let (faults, all) = (
        problems.iter().map(|problem| problem.faults.len()).sum(),
        count(problems.len(), "problem"),
    );
    let outcome = if faults == 0 {
        format!("{all} verified")
    } else {
        format!("{} in {all}", count(faults, "fault"))
    };
    page.line(format!("{} {}", mark(faults == 0), outcome.bold()));
}

fn mutants(page: &mut Page, problems: &[Verified]) {
    let counted: Vec<_> = problems.iter().filter_map(|it| Some((&it.id, it.mutants?))).collect();
    if counted.is_empty() {
        return;
    }
    let mut table =
        Table::new(["mutants of", "made", "caught", "harmless", "missed"]).align_right(1..=4);
    for (id, it) in counted {
        let counts = [it.made, it.caught, it.made - it.caught - it.missed, it.missed].map(grouped);
        table.row([one_line(id)].into_iter().chain(counts));
    }
    page.gap();
    table.draw(page);
}
