//! Telling what the machine lacks from what the file gets wrong.

use regex_lite::Regex;

use super::complaint::{Complaint, line_in};
use super::libraries::Lacking;
use crate::syntax::Source;
use crate::syntax::newer::{Construct, first_slip, newer_syntax};

/// A file uses something that this machine lacks.
#[derive(Debug)]
pub struct Shortfall {
    pub lacking: Lacking,
    /// The line of an error that it has besides. With one, the file is at fault on any machine.
    pub own_error: Option<usize>,
}

/// One of a compiler's errors.
pub struct Diagnostic<'a> {
    pub line: usize,
    /// The line of the file that it points to.
    pub code: &'a str,
    /// The first line of `text`.
    pub head: &'a str,
    pub text: &'a str,
}

/// An error that a driver caught.
pub struct Thrown<'a> {
    pub message: &'a str,
    /// The innermost of the solution's.
    pub line: Option<usize>,
    pub source: &'a str,
    /// The class that the solution must declare.
    pub class: &'a str,
}

impl Thrown<'_> {
    /// The line that it was thrown from.
    pub fn code(&self) -> &str {
        self.line.and_then(|line| self.source.lines().nth(line - 1)).unwrap_or_default()
    }

    /// For a syntax error on a line that has syntax from after `release`.
    pub(super) fn of_syntax(
        &self,
        source: &Source,
        release: u32,
        too_old: impl Fn(&Construct) -> Lacking,
    ) -> Option<Shortfall> {
        let line = self.line?;
        let is_met = newer_syntax(source, release).iter().any(|it| it.lines.contains(&line));
        Shortfall::of_syntax(source, release, too_old).filter(|_| is_met)
    }
}

impl From<Lacking> for Shortfall {
    fn from(lacking: Lacking) -> Self {
        Self { lacking, own_error: None }
    }
}

impl Shortfall {
    /// `explain` says what is lacking, for each error that is not the file's own.
    pub(super) fn of_errors(
        source: &Source,
        complaint: &Complaint,
        explain: impl Fn(&Diagnostic) -> Option<Lacking>,
    ) -> Option<Self> {
        let errors = diagnostics(source, complaint);
        let lacking = errors.iter().find_map(&explain)?;
        let own_error = errors.iter().find(|error| explain(error).is_none()).map(|it| it.line);
        Some(Self { lacking, own_error })
    }

    /// For syntax from after `release`. A compiler makes no sense of what follows that, so the
    /// syntax tree tells whether the file has an error of its own.
    pub(super) fn of_syntax(
        source: &Source,
        release: u32,
        too_old: impl Fn(&Construct) -> Lacking,
    ) -> Option<Self> {
        let constructs = newer_syntax(source, release);
        let newest = constructs.iter().rev().max_by_key(|construct| construct.since)?;
        Some(Self { lacking: too_old(newest), own_error: first_slip(source) })
    }

    /// The compiler's `complaint`, turned to the file's own error; or else what is lacking.
    pub fn settle(self, complaint: Complaint) -> Result<Complaint, Lacking> {
        let Some(line) = self.own_error else { return Err(self.lacking) };
        let headline = format!("line {line} has an error of its own");
        let text = format!("{headline}\n\n{}\n\nBesides, {}", complaint.text, self.lacking);
        Ok(Complaint { text, headline, line: Some(line) })
    }
}

/// Those that point into the solution.
pub(super) fn diagnostics<'a>(source: &'a Source, complaint: &'a Complaint) -> Vec<Diagnostic<'a>> {
    let head = r"(?m)^(?:error[\[:]|\S+:\d+: (?:fatal )?error|\S+\.go:\d+)";
    let head = Regex::new(head).expect("the pattern is valid");
    let output = &complaint.text;
    let starts = Vec::from_iter(head.find_iter(output).map(|found| found.start()));
    let ends = starts.iter().skip(1).copied().chain([output.len()]);
    let read = |(&start, end): (&usize, usize)| {
        let text = &output[start..end];
        let line = line_in(text)?;
        let code = source.text.lines().nth(line - 1).unwrap_or_default();
        Some(Diagnostic { line, code, head: text.lines().next()?, text })
    };
    starts.iter().zip(ends).filter_map(read).collect()
}

/// The groups of the first match of one of kata's own patterns. One that took no part is empty.
pub(super) fn groups<'a, const N: usize>(pattern: &str, text: &'a str) -> Option<[&'a str; N]> {
    let found = Regex::new(pattern).expect("the pattern is valid").captures(text)?;
    Some(std::array::from_fn(|at| found.get(at + 1).map_or("", |group| group.as_str())))
}

pub(super) fn matches(pattern: &str, text: &str) -> bool {
    groups::<0>(pattern, text).is_some()
}

/// The first two numbers after `name` in a toolchain's `version`.
pub(super) fn release_of(name: &str, version: &str) -> [u32; 2] {
    let numbers = groups(&format!(r"{name} (\d+)\.?(\d*)"), version);
    // One that cannot be read is taken to be too new to lack anything.
    numbers.map_or([u32::MAX; 2], |numbers| numbers.map(|it| it.parse().unwrap_or(0)))
}

impl Lacking {
    /// `remedy` is a sentence that says what to install.
    pub(super) fn too_old(toolchain: &str, what: &str, line: Option<usize>, remedy: &str) -> Self {
        let place = line.map(|line| format!(" on line {line}")).unwrap_or_default();
        Self(format!("{toolchain} is too old for {what}{place}.\n{remedy}"))
    }
}
