//! `get(2) → 2, expected -1`, a call to a line.

use colored::Colorize;

use crate::judge::figure::{Calls, ShownCall};
use crate::model::text::{count, one_line, shorten};
use crate::report::page::Page;

pub fn draw(calls: &Calls, width: usize) -> Vec<String> {
    let line = |ShownCall { call, result, expected }: &ShownCall| {
        let result = result.as_ref().map_or(String::new(), |result| format!(" → {result}"));
        let wanted = expected.as_ref().map_or(String::new(), |it| format!(", expected {it}"));
        let text = shorten(&one_line(&format!("{call}{result}{wanted}")), width);
        if expected.is_some() { text.red().bold().to_string() } else { text }
    };
    let mut lines: Vec<_> = calls.shown.iter().map(line).collect();
    if calls.left_out > 0 {
        lines.insert(1, format!("… {}", count(calls.left_out, "more call")).dimmed().to_string());
    }
    lines
}

/// With a cross beside the last, which is the wrong one.
pub fn calls(page: &mut Page, calls: &Calls) {
    let lines = draw(calls, page.width - 4);
    for (at, line) in lines.iter().enumerate() {
        page.line(format!(
            "  {} {line}",
            if at + 1 == lines.len() { "✗".red() } else { " ".into() }
        ));
    }
}
