//! Why a file does not build.

use super::recipe::SOLUTION;
use crate::model::text::{identifiers, shorten};
use crate::syntax::tracing::Objection;

#[derive(Clone, Debug)]
pub struct Complaint {
    /// It calls the file [`SOLUTION`].
    pub text: String,
    /// The line of `text` that says most.
    pub headline: String,
    /// Of the solution.
    pub line: Option<usize>,
}

impl Complaint {
    /// kata's own words, which point to no line.
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { headline: text.lines().next().unwrap_or_default().into(), line: None, text }
    }

    pub(super) fn of_compiler(output: &str) -> Self {
        let plain = Self::new(output.trim_end());
        let error = output.lines().find(|line| line.contains("error"));
        Self {
            headline: error.map_or(plain.headline, str::to_owned),
            line: line_in(output),
            ..plain
        }
    }

    /// Adds the line of `source` that it points to.
    pub(super) fn quoting(mut self, source: &str) -> Self {
        let found = self.line.and_then(|line| Some((line, source.lines().nth(line - 1)?.trim())));
        if let Some((line, code)) = found.filter(|(_, code)| !code.is_empty()) {
            self.text += &format!("\n\n  {line} | {}", shorten(code, 70));
        }
        self
    }
}

/// One for each line of `output` that blames a line of the solution, with the names that it cites.
pub(super) fn objections(output: &str) -> Vec<Objection> {
    let objection = |said: &str| {
        let cited = ["'", "variable ", "undefined: "].iter().flat_map(|it| said.split(it).skip(1));
        let names =
            cited.filter_map(|rest| identifiers(rest).next().filter(|it| rest.starts_with(it)));
        let names = names.map(str::to_owned).collect();
        Some(Objection { line: line_in(said)?, names, ..Objection::default() })
    };
    output.lines().filter(|said| !said.contains(" note: ")).filter_map(objection).collect()
}

/// The first line of the solution that a tool's output points to.
pub fn line_in(output: &str) -> Option<usize> {
    output.split(&format!("{SOLUTION}.")).skip(1).find_map(|rest| {
        let place = rest.trim_start_matches(|c: char| c.is_ascii_lowercase()).strip_prefix(':')?;
        place.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|&line| line > 0)
    })
}
