//! What `kata why` found.

use colored::Colorize;
use similar::{ChangeTag, TextDiff};

use super::page::Page;
use super::verdict;
use crate::app::Explained;
use crate::coach::why::{Fault, Finding};
use crate::model::text::{count, one_line, printable, shorten};

const MAX_QUOTED: usize = 6;

/// `source` is the learner's file.
pub fn draw(page: &mut Page, title: &str, explained: &Explained, source: &str, reveals: bool) {
    let Explained { result, finding, .. } = explained;
    page.heading(&format!("{title} · {}", one_line(&result.solution)));
    verdict::failure(page, result);
    if !matches!(finding, Some(Finding::Fault(_))) {
        verdict::diagnoses(page, result);
    }
    page.gap();
    match finding {
        Some(finding) => self::finding(page, finding, source, reveals),
        None => verdict::closing(page, result),
    }
}

pub fn finding(page: &mut Page, finding: &Finding, source: &str, reveals: bool) {
    match finding {
        Finding::Fault(fault) => {
            if reveals {
                diff(page, source, fault)
            } else {
                quote(page, source, fault)
            }
            page.wrapped("", &fault.message.bold().to_string());
        }
        Finding::Refused(reason) => {
            page.wrapped("", &format!("No edit was tried: {}.", one_line(reason)))
        }
        Finding::Nothing { tried, took, is_exhausted } => {
            let rest = if *is_exhausted {
                "which is all that it knows"
            } else {
                "and a larger --budget would try more"
            };
            let (edits, seconds) = (count(*tried, "edit"), took.as_secs_f64());
            page.wrapped(
                "",
                &format!(
                    "{} kata tried {edits} in {seconds:.1} s, {rest}.",
                    "No fix was found.".bold()
                ),
            );
        }
    }
}

fn code(page: &Page, line: &str) -> String {
    shorten(&printable(&line.trim_end().replace('\t', "    ")), page.width - 9)
}

fn quote(page: &mut Page, source: &str, fault: &Fault) {
    for &number in fault.lines.iter().take(MAX_QUOTED) {
        let line = source.lines().nth(number - 1).unwrap_or_default();
        page.line(format!("{} {}", format!("{number:>4} |").dimmed(), code(page, line.trim())));
    }
}

fn diff(page: &mut Page, source: &str, fault: &Fault) {
    let whole = |text: &str| format!("{}\n", text.trim_end());
    let (old, new) = (whole(source), whole(&fault.fixed_source));
    let diff = TextDiff::from_lines(&old, &new);
    for group in diff.grouped_ops(1) {
        let changes = Vec::from_iter(group.iter().flat_map(|op| diff.iter_changes(op)));
        let lines = changes.iter().map(|it| it.value()).filter(|it| !it.trim().is_empty());
        let indent = lines
            .map(|it| it.bytes().take_while(|it| b" \t".contains(it)).count())
            .min()
            .unwrap_or(0);
        for change in changes {
            let number = change.old_index().map_or(String::new(), |at| (at + 1).to_string());
            let text = printable(
                &change.value().get(indent..).unwrap_or_default().trim_end().replace('\t', "    "),
            );
            // A changed line is shown whole, since the change may be at its end.
            let line = match change.tag() {
                ChangeTag::Equal => format!("  {}", code(page, &text)).dimmed(),
                ChangeTag::Delete => format!("- {text}").red(),
                ChangeTag::Insert => format!("+ {text}").green(),
            };
            page.line(format!("{} {line}", format!("{number:>4}").dimmed()));
        }
        page.gap();
    }
}

/// The result, with its `fault`.
pub fn json(explained: &Explained, reveals: bool) -> serde_json::Value {
    let mut result = serde_json::json!(explained.result);
    result["fault"] = serde_json::Value::Null;
    if let Some(Finding::Fault(Fault { lines, message, fixed_source })) = &explained.finding {
        result["fault"] = serde_json::json!({ "lines": lines, "message": message });
        if reveals {
            result["fault"]["fixed_source"] = fixed_source.as_str().into();
        }
    }
    result
}
