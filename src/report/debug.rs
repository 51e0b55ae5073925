//! What `kata debug` shows.

use super::page::Page;
use super::{draw, verdict};
use crate::app::{Debugged, StandAlone};
use crate::model::text::{one_line, printable};

pub fn stand_alone(page: &mut Page, left: &StandAlone) {
    let case = one_line(&left.case);
    let remark = "Its copy of your file has the same line numbers.";
    page.wrapped("", &format!("Left a program that runs {case}. {remark}"));
    page.next_command(&left.command);
}

pub fn draw(page: &mut Page, debugged: &Debugged, is_after_prints: bool) {
    if is_after_prints {
        page.line("");
    }
    let [mut result] = debugged.results.clone();
    for case in &mut result.cases {
        // They have been shown already.
        (case.stdout, case.stderr) = Default::default();
        // A failure comes with its own drawing of the input.
        if !case.verdict.is_failure() || case.has_plain_input() {
            draw::input(page, "input     ", case);
        }
    }
    debugged.answer.iter().for_each(|answer| page.wrapped("returned  ", &one_line(answer)));
    verdict::failure(page, &result);
    if result.message.contains("with overflow") {
        page.aside(
            "  ",
            "`kata check` lets integers wrap, as LeetCode does; only `debug` stops here.",
        );
    }
    verdict::diagnoses(page, &result);
    page.gap();
    match &debugged.unjudged {
        Some(reason) => page.wrapped("", &format!("Not judged: {}", printable(reason))),
        None => verdict::closing(page, &result),
    }
}
