//! Cases as YAML.

use super::Case;
use crate::model::{Signature, Value};

const LINE_WIDTH: usize = 80;

/// A value on one line of YAML: JSON, with what YAML will not take bare escaped.
pub fn flow(value: &Value) -> String {
    let escape = |c: char| {
        if c > '~' && !c.is_alphanumeric() { format!("\\U{:08x}", c as u32) } else { c.into() }
    };
    value.to_string().chars().map(escape).collect()
}

/// A key with its value: on one line if that fits, and otherwise with a row on each.
pub fn write_entry(key: &str, value: &Value, depth: usize) -> String {
    let indent = " ".repeat(depth);
    let inline = format!("{indent}{key}: {}\n", flow(value));
    match value.as_list() {
        Some(rows @ [_, ..])
            if inline.len() > LINE_WIDTH
                && rows.iter().all(|row| row.length().is_some())
                && !is_narrow(rows) =>
        {
            rows.iter().fold(format!("{indent}{key}:\n"), |text, row| {
                text + &format!("{indent}  - {}\n", flow(row))
            })
        }
        _ => inline,
    }
}

/// A cases file. A long answer is left for a reference to supply.
pub fn write_cases(signature: &Signature, cases: &[Case]) -> String {
    let mut text = String::from("cases:\n");
    for case in cases {
        let named = || signature.fields.iter().map(|param| &param.name).zip(&case.input);
        let pairs: Vec<_> =
            named().map(|(name, value)| format!("{name}: {}", flow(value))).collect();
        let inline = format!("  - input: {{{}}}\n", pairs.join(", "));
        text += &match inline.len() <= LINE_WIDTH {
            true => inline,
            false => named().fold("  - input:\n".to_owned(), |text, (name, value)| {
                text + &write_entry(name, value, 6)
            }),
        };
        let short = case.expected.iter().filter(|answer| flow(answer).len() <= 3 * LINE_WIDTH);
        text.extend(short.map(|answer| write_entry("expected", answer, 4)));
    }
    text
}

/// As the names and the arguments of a list of calls are.
fn is_narrow(rows: &[Value]) -> bool {
    rows.len() > 20 && rows.iter().all(|row| row.as_text().is_some() || row.bulk() <= 3)
}
