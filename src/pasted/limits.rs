//! A problem's constraints, from its statement and from the command line.

use anyhow::{Result, ensure};

use super::limit_reader::Reader;
use super::markup::unmarked;
use super::{Statement, pattern};
use crate::model::NodeKind;
use crate::model::text::{one_line, shorten, with_commas};
use crate::problem::{Case, Problem};

const MAX_LINES: usize = 100;
const MAX_LINE_LENGTH: usize = 300;

/// Gives `problem` the statement's constraints. Those that cannot be read, or that an example
/// breaks as they were read, are returned with their lines.
pub(super) fn read(statement: &Statement, problem: &mut Problem, cases: &[Case]) -> Vec<String> {
    let lines = constraint_lines(statement);
    let has_powers = lines.iter().any(|(_, line)| line.contains('^'));
    let (mut reader, mut unread) = (Reader::new(problem, !has_powers), Vec::new());
    let about_trees = promises_about_trees(statement, problem);
    let mut keep = |reader: &mut Reader, line: &str| {
        let mut next = reader.clone();
        let is_read = next.line(line);
        problem.constraints = next.constraints.clone();
        let holds = problem.fault_in_constraints().is_none()
            && cases.iter().all(|case| problem.breach(&case.input).is_none());
        if holds {
            *reader = next;
        }
        problem.constraints = reader.constraints.clone();
        is_read && holds
    };
    // The story often says that a list is sorted, and the constraints do not repeat it.
    let story = unmarked(&statement.plain.text.replace('\n', " "));
    let sorted = pattern(
        r"\b\w+,? (?:(?:that |which )?(?:is|are) (?:already )?)?sorted in (?:ascending|non-decreasing) order",
    );
    for phrase in sorted.find_iter(&story).take(MAX_LINES).filter(|_| !story.contains("rotated")) {
        keep(&mut reader, phrase.as_str());
    }
    for line in &about_trees {
        keep(&mut reader, line);
    }
    for (at, (number, line)) in lines.iter().enumerate() {
        if at >= MAX_LINES || line.len() > MAX_LINE_LENGTH || !keep(&mut reader, line) {
            unread.push(format!("{}:{number}: {}", statement.name, shorten(&one_line(line), 100)));
        }
    }
    unread
}

/// What the story promises of a binary tree, as lines of constraints. Each holds only if the examples
/// keep it. That alone tells the two problems on `next` links apart, if no story was pasted.
fn promises_about_trees(statement: &Statement, problem: &Problem) -> Vec<String> {
    let says = |words: &str| pattern(words).is_match(&statement.plain.text);
    let mut lines = Vec::new();
    for (name, ty) in problem.constrained() {
        let Some(kind) = ty.node().filter(|kind| kind.is_binary_tree()) else { continue };
        if kind == NodeKind::Next || says(r"(?i)perfect\W+binary tree") {
            lines.push(format!("{name} is a perfect binary tree"));
        }
        if says(r"(?i:binary search tree)|\bBST\b") {
            lines.extend(
                ["sorted in ascending order", "distinct"].map(|it| format!("{name} is {it}")),
            );
        }
    }
    lines
}

/// Those under a heading, and any other that is only a comparison.
fn constraint_lines(statement: &Statement) -> Vec<(usize, String)> {
    let heading = pattern(r"(?i)^constraints\b:?");
    let other = pattern(
        r"(?i)^(example|input|output|explanation|follow.?up|hint|topics|seen this|accepted|definition|:type)",
    );
    let comparison = pattern(r"^-?\d[^a-zA-Z]*(<=|≤|<) *[a-zA-Z]");
    let (mut lines, mut is_under) = (Vec::new(), false);
    for (number, line) in statement.plain.lines() {
        let line =
            unmarked(&line.replace("\\leq", "<=").replace("\\le", "<=").replace("\\times", "*"));
        is_under = heading.is_match(&line) || is_under && !other.is_match(&line);
        let line = heading.replace(&line, "").trim().to_owned();
        if !line.is_empty() && (is_under || comparison.is_match(&line)) {
            lines.push((number, line));
        }
    }
    lines
}

/// Each of `lines` is written as a statement would, and overrules what was there.
pub fn apply_by_hand(problem: &mut Problem, lines: &[String]) -> Result<()> {
    let mut reader = Reader::new(problem, false);
    for line in lines {
        let is_read = line.len() <= MAX_LINE_LENGTH && reader.line(line);
        problem.constraints = reader.constraints.clone();
        ensure!(
            is_read && problem.fault_in_constraints().is_none(),
            "cannot use the limit `{}`; write it like '1 <= nums.length <= 8' or '0 <= nums[i] <= 9', about one of: {}",
            shorten(&one_line(line), 100),
            with_commas(reader.params.iter().map(|(name, _)| name))
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn manifest() -> String {
        let params = [
            ("n", "int"),
            ("a", "int[]"),
            ("b", "int[]"),
            ("g", "int[][]"),
            ("s", "string"),
            ("k", "int"),
        ];
        let params =
            with_commas(params.map(|(name, ty)| format!("{{name: {name}, type: '{ty}'}}")));
        format!("schema: 1\ntitle: t\nsignature: {{name: f, params: [{params}], returns: int}}")
    }

    fn constraints(lines: &str) -> (String, usize) {
        let mut problem = Problem::parse("t", "t", &manifest()).unwrap();
        let unread =
            read(&Statement::read("t", &format!("Constraints:\n{lines}")), &mut problem, &[]);
        let written = problem.constraints.iter().map(|(name, it)| format!("{name}: {it}"));
        (with_commas(written), unread.len())
    }

    #[test]
    fn the_usual_constraints_are_read() {
        let table = [
            (
                "<li><code>1 &lt;= a.length &lt;= 10<sup>5</sup></code></li>",
                "a: {length: [1, 100000]}",
            ),
            (
                "* `-10⁴ ≤ a[i], k < 10⁴`",
                "a: {min: -10000, max: 9999}, k: {min: -10000, max: 9999}",
            ),
            ("1 <= k <= a.length <= 105", "a: {length: [1, 100000]}, k: {min: 1, max: a.length}"),
            ("0 <= a[i] < n", "a: {min: 0, max: n-1}"),
            ("1 <= n <= k <= 9", "k: {min: n, max: 9}, n: {min: 1, max: 9}"),
            (
                "m == a.length == b.length\n1 <= m <= 5",
                "a: {length: [1, 5]}, b: {length: [1, 5], same_length_as: a.length}",
            ),
            ("m == g.length == g[i].length", "g: {rectangular: true, square: true}"),
            ("g[i][j] is either 0 or 1.", "g: {min: 0, max: 1}"),
            ("s consists of lowercase English letters, '-' and '('.", "s: {alphabet: \"a-z(-\"}"),
            (
                "All the values of a are unique.\nb is sorted in ascending order.",
                "a: {distinct: true}, b: {sorted: true}",
            ),
        ];
        for (lines, wanted) in table {
            assert_eq!(constraints(lines), (wanted.to_owned(), 0), "{lines}");
        }
        for line in [
            "Only one valid answer exists.",
            "0 <= x_i <= 9",
            "a is not sorted in ascending order",
            "5 <= n <= 1",
        ] {
            assert_eq!(constraints(line), (String::new(), 1), "{line}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..crate::model::seeded() })]

        #[test]
        fn whatever_is_read_can_be_written_and_loaded(line in "((a|g|s|n|k|m|-?[0-9]{1,3})(\\[i\\])?(\\.length)?( - 1)?( <= | < | == )){1,3}(9|n|a\\.length)") {
            let loaded = Problem::parse("t", "t", &format!("{}\nconstraints: {{{}}}", manifest(), constraints(&line).0));
            prop_assert!(loaded.is_ok(), "{loaded:?}");
        }
    }
}
