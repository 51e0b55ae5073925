//! Reads the errors of a traced build, which the compiler writes as JSON.

use std::ops::Range;

use serde_json::Value as Json;

use crate::language::recipe::SOLUTION;
use crate::syntax::tracing::Objection;

pub fn objections(output: &str) -> Vec<Objection> {
    let messages = output.lines().filter_map(|line| serde_json::from_str::<Json>(line).ok());
    messages.filter(|it| it["level"] == "error").filter_map(|it| objection(&it)).collect()
}

fn objection(error: &Json) -> Option<Objection> {
    let mut found =
        Objection { is_about_type: error["code"]["code"] == "E0277", ..Objection::default() };
    for span in error["spans"].as_array()? {
        let Some((line, bytes)) = in_the_solution(span) else { continue };
        let label = span["label"].as_str().unwrap_or_default();
        if span["is_primary"] == true {
            (found.line, found.span) = (line, Some(bytes));
        } else if label.contains("moved") && !label.starts_with("variable moved") {
            found.moves.push(bytes);
        } else {
            found.others.push(bytes);
        }
    }
    found.span.is_some().then_some(found)
}

/// A span inside a macro stands for the macro's call.
fn in_the_solution(mut span: &Json) -> Option<(usize, Range<usize>)> {
    while !span["file_name"].as_str()?.starts_with(SOLUTION) {
        span = &span["expansion"]["span"];
    }
    let number = |field: &str| usize::try_from(span[field].as_u64()?).ok();
    Some((number("line_start")?, number("byte_start")?..number("byte_end")?))
}
