//! Writes missing `expected` values into a cases file, leaving its comments and layout alone.

use std::path::Path;

use anyhow::{Result, ensure};
use regex_lite::Regex;

use crate::catalogue::Pack;
use crate::model::files::{self, Stray, shown};
use crate::model::{Value, output};
use crate::problem::{Case, MAX_YAML_MIB, Problem, flow, parse_cases, write_entry};
use crate::runner::{Helpers, Limits, Runner};

/// Tells how many values were written.
pub fn fill(runner: &Runner, pack: &Pack, problem: &Problem, path: &Path) -> Result<usize> {
    let (name, text) = (shown(path), files::read_text(path, MAX_YAML_MIB, Stray::Refuse)?);
    let mut cases = parse_cases(&name, &text, &problem.signature)?;
    // A generated case has no `input` to write beside, and its answer is as large as it is.
    cases.retain(|case| !case.is_generated);
    let filled = Helpers::new(runner, pack, problem, Limits::new(problem, None, None))
        .complete(&mut cases)?;
    if filled.is_empty() {
        return Ok(0);
    }
    let mut answers = vec![None; cases.len()];
    for &at in &filled {
        answers[at].clone_from(&cases[at].expected);
    }

    // The edit is made on the text, so it is kept only if it reads back as what was meant.
    let edited = insert(&text, &answers);
    let same = |(a, b): (&Case, &Case)| {
        (&a.name, &a.input, &a.expected, a.graded, a.points)
            == (&b.name, &b.input, &b.expected, b.graded, b.points)
    };
    let mut read_back = parse_cases(&name, &edited, &problem.signature).unwrap_or_default();
    read_back.retain(|case| !case.is_generated);
    ensure!(
        read_back.len() == cases.len() && read_back.iter().zip(&cases).all(same),
        "{name} was left as it is: its layout is too unusual to edit; start each case's `input:` on a line of its own"
    );
    ensure!(
        edited.len() as u64 <= MAX_YAML_MIB * files::MIB,
        "{name} was left as it is: with the answers it would pass {MAX_YAML_MIB} MiB"
    );
    let crlf = std::fs::read(path).is_ok_and(|bytes| bytes.contains(&b'\r'));
    output::replace(path, &if crlf { edited.replace('\n', "\r\n") } else { edited })?;
    Ok(filled.len())
}

/// Puts each answer beside the `input` key of the same number.
fn insert(text: &str, answers: &[Option<Value>]) -> String {
    let key =
        Regex::new(r#"(?:^[\s-]*|[{\[,]\s*)("?input"?\s*:)"#).expect("the pattern is well formed");
    let blank = Regex::new(r"^\s*expected:\s*(null|~)?\s*$").expect("the pattern is well formed");
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_content = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');

    let lines: Vec<&str> = text.lines().collect();
    let (mut edited, mut answers) = (String::new(), answers.iter());
    // An answer that waits for the end of its input's lines, and the indentation of both keys.
    let mut waiting: Option<(&Value, usize)> = None;
    for (at, &line) in lines.iter().enumerate() {
        let next = lines[at + 1..].iter().copied().find(is_content);
        let holds_more = |depth| {
            next.is_some_and(|next| {
                indent(next) > depth || indent(next) == depth && next.trim_start().starts_with('-')
            })
        };
        if !blank.is_match(line) || holds_more(indent(line)) {
            let mut copied = 0;
            for start in key
                .captures_iter(line)
                .filter(|_| is_content(&line))
                .filter_map(|found| Some(found.get(1)?.start()))
            {
                match answers.next() {
                    Some(Some(answer)) if line[..start].chars().all(|c| c == ' ' || c == '-') => {
                        waiting = Some((answer, start))
                    }
                    Some(Some(answer)) => {
                        edited += &format!("{}expected: {}, ", &line[copied..start], flow(answer));
                        copied = start;
                    }
                    _ => {}
                }
            }
            edited += &format!("{}\n", &line[copied..]);
        }
        if let Some((answer, depth)) = waiting.take_if(|(_, depth)| !holds_more(*depth)) {
            edited += &write_entry("expected", answer, depth);
        }
    }
    edited
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Ways to write a case, and whether each lacks its answer.
    const LAYOUTS: [(&str, bool); 7] = [
        ("- input: {n: 1}", true),
        ("- name: a\n  input:\n    n: 1 # input: this\n  points: 2", true),
        ("- input: {n: 1}\n  expected:", true),
        ("- {input: {n: 1}, graded: true}", true),
        ("# - input: {n: 9}\n- input: {n: 1}\n  expected: null\n", true),
        ("- input: {n: 1}\n  expected:\n  - [own]", false),
        ("- expected: [[own]]\n  input: {n: 1}", false),
    ];

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn any_mix_of_layouts_is_filled(layouts in prop::collection::vec(prop::sample::select(&LAYOUTS[..]), 1..6), rows in 1usize..30, row in ".{0,6}") {
            let text = layouts.iter().fold("cases:\n".to_owned(), |text, layout| text + layout.0 + "\n");
            let board = |row: &str, rows| Value::List(vec![Value::List(vec![Value::Text(row.into())]); rows]);
            let answers: Vec<_> = layouts.iter().map(|layout| layout.1.then(|| board(&row, rows))).collect();
            let edited = insert(&text, &answers);
            let cases = parse_cases("f", &edited, &Pack::BuiltIn.problem("n-queens").unwrap().signature).unwrap();
            prop_assert!(cases.into_iter().map(|case| case.expected).eq(answers.into_iter().map(|answer| answer.or(Some(board("own", 1))))));
            prop_assert_eq!(edited.matches("# ").count() >= text.matches("# ").count(), true);
        }
    }
}
