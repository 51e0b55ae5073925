//! What `kata debug` shows.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use super::page::Page;
use super::{console, draw, verdict};
use crate::model::text::{one_line, printable};
use crate::runner::Debugged;

static PRINTED: AtomicBool = AtomicBool::new(false);

/// Passes a solution's prints on as they come.
pub fn echo(text: &str, is_stderr: bool) {
    PRINTED.store(true, Ordering::Relaxed);
    let text = printable(text);
    if is_stderr {
        let _ = std::io::stderr().write_all(text.as_bytes());
    } else {
        let _ = console::print(&text);
    }
}

pub fn draw(page: &mut Page, debugged: &Debugged) {
    if PRINTED.load(Ordering::Relaxed) {
        page.line("");
    }
    let mut result = debugged.result.clone();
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
