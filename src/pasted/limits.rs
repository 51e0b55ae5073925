//! A problem's constraints, from its statement, from the command line and from its examples.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::markup::unmarked;
use super::terms::{Part, Subject, number};
use super::{Statement, limit_words, pattern};
use crate::model::text::{identifiers, one_line, shorten, with_commas};
use crate::model::{CALLS, Type, Value};
use crate::problem::{Bound, Case, Constraint, Problem};

const MAX_LINES: usize = 100;
const MAX_LINE_LENGTH: usize = 300;
/// For a length that has only a lower limit.
const LONGEST: usize = 1_000_000;

#[derive(Clone)]
struct Reader {
    params: Vec<(String, Type)>,
    constraints: BTreeMap<String, Constraint>,
    /// What `n` stands for after `n == nums.length`.
    aliases: BTreeMap<String, Vec<Subject>>,
    has_lost_powers: bool,
}

/// What stands between two signs of comparison.
enum Side {
    Number(i64),
    /// With what is added to each: `n - 1`.
    Subjects(Vec<Subject>, i64),
}

/// Gives `problem` the statement's constraints. Those that cannot be read, or that an example
/// breaks as they were read, are returned with their lines.
pub(super) fn read(statement: &Statement, problem: &mut Problem, cases: &[Case]) -> Vec<String> {
    let lines = constraint_lines(statement);
    let has_powers = lines.iter().any(|(_, line)| line.contains('^'));
    let (mut reader, mut unread) = (Reader::new(problem, !has_powers), Vec::new());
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
    for (at, (number, line)) in lines.iter().enumerate() {
        if at >= MAX_LINES || line.len() > MAX_LINE_LENGTH || !keep(&mut reader, line) {
            unread.push(format!("{}:{number}: {}", statement.name, shorten(&one_line(line), 100)));
        }
    }
    unread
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

/// Where a parameter has no limit, inputs keep near what the examples show. Gives those parameters.
pub fn fill_from_examples(problem: &mut Problem, cases: &[Case]) -> Vec<String> {
    let mut seen = BTreeMap::<String, (Type, Vec<&Value>)>::new();
    for case in cases {
        let signature = &problem.signature;
        let calls = signature.calls(&case.input);
        let fields = signature.fields.iter().map(|it| (&it.name, &it.ty)).zip(&case.input);
        let arguments =
            calls.iter().flat_map(|call| call.function.params.iter().map(|it| (&it.name, &it.ty)));
        let values = case.input.get(1).map_or(&[][..], Value::items).iter().flat_map(Value::items);
        for ((name, ty), value) in fields.filter(|_| calls.is_empty()).chain(arguments.zip(values))
        {
            seen.entry(name.clone()).or_insert((ty.clone(), Vec::new())).1.push(value);
        }
    }
    let mut filled = Vec::new();
    for (name, (ty, values)) in seen {
        let constraint = problem.constraints.entry(name.clone()).or_default();
        let before = constraint.to_string();
        fill(constraint, &ty, &values);
        filled.extend((constraint.to_string() != before).then_some(name));
    }
    filled
}

fn fill(constraint: &mut Constraint, ty: &Type, values: &[&Value]) {
    let rows = Vec::from_iter(values.iter().flat_map(|value| value.items()));
    let mut leaves = values.to_vec();
    while leaves.iter().any(|it| it.as_list().is_some()) {
        leaves = leaves.iter().flat_map(|it| it.items()).collect();
    }
    let numbers = BTreeSet::from_iter(leaves.iter().filter_map(|it| it.as_int()));
    if let (Some(&least), Some(&most), None, None) =
        (numbers.first(), numbers.last(), &constraint.min, &constraint.max)
    {
        (constraint.min, constraint.max) =
            (Some(Bound::Number(least.min(1))), Some(Bound::Number(most)));
    }
    let letters =
        BTreeSet::from_iter(leaves.iter().filter_map(|it| it.as_text()).flat_map(str::chars));
    if constraint.alphabet.is_none() && !letters.is_empty() {
        constraint.alphabet = Some(letters.into_iter().collect());
    }
    let lengths =
        |values: &[&Value]| BTreeSet::from_iter(values.iter().filter_map(|it| it.length()));
    if let (Some(&least), None, None, false) =
        (lengths(values).first(), constraint.length, &constraint.same_length_as, *ty == Type::Char)
    {
        constraint.length = Some([least.min(1), LONGEST]);
    }
    let inner = lengths(&rows);
    if let (Some(&least), Some(&most), None) =
        (inner.first(), inner.last(), constraint.inner_length)
    {
        constraint.inner_length = Some([least, most]);
        constraint.rectangular |= ty.levels() > 1
            && values.iter().all(|it| lengths(&Vec::from_iter(it.items())).len() <= 1);
    }
}

impl Reader {
    fn new(problem: &Problem, has_lost_powers: bool) -> Self {
        let params =
            problem.constrained().into_iter().map(|(name, ty)| (name.to_owned(), ty.clone()));
        let constraints = problem.constraints.clone();
        Self { params: params.collect(), constraints, aliases: BTreeMap::new(), has_lost_powers }
    }

    fn constraint(&mut self, name: &str) -> &mut Constraint {
        self.constraints.entry(name.to_owned()).or_default()
    }

    /// False unless all of it is understood.
    fn line(&mut self, line: &str) -> bool {
        let line = pattern(r"(\d),(\d{3})\b")
            .replace_all(line.trim_end_matches('.'), "$1$2")
            .replace('≤', "<=");
        let number = |text: &str| number(text, self.has_lost_powers);
        if let Some(found) = pattern(r"(?i)number of nodes.* range \[(.+),(.+)\]").captures(&line) {
            let (least, most) = (number(&found[1]), number(&found[2]));
            let lists = Subject::of_nodes(&self.params, Part::Length);
            lists.iter().for_each(|subject| self.limit(subject, least, most));
            return least.and(most).is_some() && !lists.is_empty();
        }
        if let Some(found) = pattern(r"(?i)at most (.+?) calls").captures(&line) {
            let most = number(&found[1]);
            self.limit(
                &Subject { name: CALLS.into(), part: Part::Length },
                Some(2),
                most.map(|it| it.saturating_add(1)),
            );
            return most.is_some();
        }
        match line.contains('<') || line.contains("==") {
            true => self.comparison(&line).is_some(),
            false => self.words(&line),
        }
    }

    fn words(&mut self, line: &str) -> bool {
        let is_about = |(name, ty): &&(String, Type)| {
            identifiers(line).any(|word| word == name)
                || ty.node().is_some() && line.contains("Node.val")
        };
        let mut is_read = false;
        for (name, ty) in Vec::from_iter(self.params.iter().filter(is_about).cloned()) {
            let mut constraint = self.constraints.get(&name).cloned().unwrap_or_default();
            if limit_words::apply(line, &ty, &mut constraint) {
                (*self.constraint(&name), is_read) = (constraint, true);
            }
        }
        is_read
    }

    fn side(&self, text: &str) -> Option<Side> {
        if let Some(number) = number(text, self.has_lost_powers) {
            return Some(Side::Number(number));
        }
        let (text, offset) = match text.rfind(['+', '-']) {
            Some(at) => (&text[..at], number(&text[at..], false)?),
            None => (text, 0),
        };
        let subjects = text.split(',').map(str::trim).map(|term| {
            self.aliases.get(term).cloned().or_else(|| Subject::read(term, &self.params))
        });
        Some(Side::Subjects(subjects.collect::<Option<Vec<_>>>()?.concat(), offset))
    }

    fn comparison(&mut self, line: &str) -> Option<()> {
        if line.contains("==") {
            return self.equality(&Vec::from_iter(line.split("==").map(str::trim)));
        }
        let sides: Vec<_> = line
            .split('<')
            .map(|it| self.side(it.trim_start_matches('=').trim()))
            .collect::<Option<_>>()?;
        // For each sign, by how much its right side must exceed its left.
        let gaps =
            Vec::from_iter(line.split('<').skip(1).map(|it| i64::from(!it.starts_with('='))));
        let number_at = |at: usize| {
            if let Side::Number(number) = sides[at] { Some((at, number)) } else { None }
        };
        for (at, side) in sides.iter().enumerate() {
            let Side::Subjects(subjects, 0) = side else { continue };
            let least = (0..at)
                .rev()
                .find_map(number_at)
                .map(|(from, it)| it.saturating_add(gaps[from..at].iter().sum()));
            let most = (at..sides.len())
                .find_map(number_at)
                .map(|(to, it)| it.saturating_sub(gaps[at..to].iter().sum()));
            // In `0 <= nums[i] < n`, the 0 is no limit of n.
            let is_bound = at + 1 == sides.len() && at > 0 && number_at(at - 1).is_none();
            subjects
                .iter()
                .filter(|_| !is_bound)
                .for_each(|subject| self.limit(subject, least, most));
        }
        for (pair, gap) in sides.windows(2).zip(gaps) {
            match pair {
                [Side::Subjects(lesser, 0), Side::Subjects(greater, offset)] => {
                    self.order(lesser, greater.first()?, offset - gap)?
                }
                [Side::Number(_), Side::Subjects(_, 0)]
                | [Side::Subjects(_, 0), Side::Number(_)] => {}
                _ => return None,
            }
        }
        Some(())
    }

    /// Each of `lesser` is at most `greater` plus `offset`.
    fn order(&mut self, lesser: &[Subject], greater: &Subject, offset: i64) -> Option<()> {
        for subject in lesser {
            let place = |name: &str| self.params.iter().position(|(own, _)| own == name);
            let is_later =
                greater.part != Part::Length && place(&greater.name) > place(&subject.name);
            match (subject.part, is_later) {
                (Part::Itself, true) => {
                    self.constraint(&greater.name).min =
                        Some(Bound::Param(bound(subject, -offset)?))
                }
                (Part::Itself | Part::Items, _) => {
                    self.constraint(&subject.name).max = Some(Bound::Param(bound(greater, offset)?))
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn equality(&mut self, terms: &[&str]) -> Option<()> {
        let (mut subjects, mut alias, mut fixed) = (Vec::new(), None, None);
        for term in terms {
            match self.side(term) {
                Some(Side::Number(number)) => fixed = Some(number),
                Some(Side::Subjects(more, 0)) => {
                    alias = alias.or(self.aliases.contains_key(*term).then_some(term));
                    subjects.extend(more);
                }
                None if pattern(r"^\w+$").is_match(term) => alias = Some(term),
                _ => return None,
            }
        }
        subjects.sort_by_key(|it| {
            (
                self.params.iter().position(|(name, _)| *name == it.name),
                it.part == Part::InnerLength,
            )
        });
        self.aliases.extend(alias.map(|alias| (alias.to_string(), subjects.clone())));
        let first = subjects.first()?;
        for subject in &subjects {
            self.constraint(&subject.name).rectangular |= subject.part == Part::InnerLength;
            match subject.part {
                _ if fixed.is_some() => self.limit(subject, fixed, fixed),
                _ if subject == first => {}
                Part::InnerLength if first.name == subject.name => {
                    self.constraint(&subject.name).square = true
                }
                Part::Length => {
                    self.constraint(&subject.name).same_length_as = Some(bound(first, 0)?)
                }
                Part::Itself => {
                    let (equal, constraint) =
                        (Some(Bound::Param(bound(first, 0)?)), self.constraint(&subject.name));
                    (constraint.min, constraint.max) = (equal.clone(), equal);
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn limit(&mut self, subject: &Subject, least: Option<i64>, most: Option<i64>) {
        let constraint = self.constraint(&subject.name);
        let lengths = match subject.part {
            Part::Length => &mut constraint.length,
            Part::InnerLength => &mut constraint.inner_length,
            Part::Itself | Part::Items => {
                constraint.min = least.map(Bound::Number).or(constraint.min.take());
                constraint.max = most.map(Bound::Number).or(constraint.max.take());
                return;
            }
        };
        let [old_least, old_most] = lengths.unwrap_or([0, LONGEST]);
        let length = |number: Option<i64>, old| number.map_or(old, |it| it.max(0) as usize);
        *lengths = Some([length(least, old_least).min(LONGEST), length(most, old_most)]);
    }
}

/// `subject` plus `offset`, as a manifest writes a bound.
fn bound(subject: &Subject, offset: i64) -> Option<String> {
    let name = match subject.part {
        Part::Itself => subject.name.clone(),
        Part::Length => format!("{}.length", subject.name),
        _ => return None,
    };
    Some(if offset == 0 { name } else { format!("{name}{offset:+}") })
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
