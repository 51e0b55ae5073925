//! Problems and topics as `show` presents them.

use super::page::{Page, unbroken};
use crate::app::{About, Details, ShownTopic};
use crate::layout::markdown;
use crate::model::text::printable;

pub fn statement(page: &mut Page, about: &About) {
    let problem = &about.summary;
    page.heading(&problem.title);
    let tags = Some(problem.tags.join(", ")).filter(|tags| !tags.is_empty());
    let pattern = problem.pattern.as_ref().map(|pattern| format!("{pattern} pattern"));
    let number = problem.leetcode.map(|number| format!("LeetCode {number}"));
    let facts: Vec<String> = [problem.difficulty.clone(), tags, pattern, number]
        .into_iter()
        .flatten()
        .map(|fact| unbroken(&fact))
        .collect();
    if !facts.is_empty() {
        page.aside("", &printable(&facts.join(" · ")));
    }
    if let Some(reported) = &about.reported {
        page.aside("", &format!("Reported from {}.", printable(reported)));
    }
    markdown::draw(page, &about.statement);
}

/// Without the tags, which would give the approach away.
pub fn bare_statement(page: &mut Page, about: &About) {
    page.heading(&about.summary.title);
    markdown::draw(page, &about.statement);
}

/// The statement and the declaration, and then the parts that are asked for.
pub fn details(page: &mut Page, details: &Details, edge_cases: bool, questions: bool) {
    statement(page, &details.about);
    page.heading(&format!("In {}", details.language.title()));
    page.gap();
    for class in &details.ready {
        page.aside("", "This is ready:");
        page.line(class);
        page.gap();
    }
    page.line(&details.declaration);
    if edge_cases {
        page.heading("Edge cases to test");
        page.gap();
        details.edge_cases.iter().for_each(|case| page.wrapped("  • ", &printable(case)));
    }
    if questions {
        for asked in &details.questions {
            page.heading(&asked.question);
            page.wrapped("  ", &printable(&asked.answer));
        }
    }
    if !edge_cases && !questions && details.edge_cases.len() + details.questions.len() > 0 {
        page.gap();
        page.aside(
            "",
            "Add --edge-cases for what to test, or --questions for the usual questions.",
        );
    }
}

pub fn topic(page: &mut Page, ShownTopic { topic }: &ShownTopic) {
    page.heading(&topic.title);
    markdown::draw(page, &topic.about);
}
