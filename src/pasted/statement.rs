//! A pasted statement: its examples, and what its words say about them.

use anyhow::{Result, bail};

use super::examples::{self, Example, Found, Output, Unread};
use super::markup::{Plain, unmarked};
use super::wording::Sentences;
use super::{comments, pattern};
use crate::catalogue::SourceFile;
use crate::model::Place;
use crate::model::text::one_line;
use crate::syntax::Source;

pub struct Statement {
    /// Of its file.
    pub name: String,
    pub(super) plain: Plain,
    pub(super) found: Found,
}

/// What stands above a statement on the website.
#[derive(Default)]
pub(super) struct Heading {
    pub title: Option<String>,
    pub number: Option<u32>,
    pub difficulty: Option<String>,
}

impl Statement {
    /// `text` is plain, Markdown or HTML.
    pub fn read(name: &str, text: &str) -> Self {
        let plain = Plain::of(text);
        Self { name: one_line(name), found: examples::find(&plain), plain }
    }

    /// `None` unless a comment holds something that is meant as an example.
    pub fn in_comments(file: SourceFile) -> Option<Self> {
        let is_wanted = |text: &str| text.to_lowercase().contains("input") || text.contains("输入");
        let source =
            is_wanted(file.text).then(|| Source::parse(file.language, file.text.into()))?;
        let text = comments::blocks(&source, is_wanted);
        let statement = (!text.is_empty()).then(|| Self::read(file.name, &text))?;
        let Found { examples, broken, .. } = &statement.found;
        (examples.len() + broken.len() > 0).then_some(statement)
    }

    /// There is at least one, and none that was meant as values is left out.
    pub(super) fn examples(&self) -> Result<&[Example]> {
        let Found { examples, broken, passed_over } = &self.found;
        if let Some(Unread { line, reason }) =
            broken.first().or(passed_over.first().filter(|_| examples.is_empty()))
        {
            return Err(self.fault(*line, reason));
        }
        if examples.is_empty() {
            bail!(
                "{} has no example; paste one as the website writes it:\n\n  \
                 Input: nums = [3,1], k = 2\n  Output: 4",
                self.name
            );
        }
        Ok(examples)
    }

    pub(super) fn fault(&self, line: usize, reason: &str) -> anyhow::Error {
        let reason = one_line(reason);
        Place::new(&self.name, line)
            .fault(format!("cannot read this example: {reason}; correct it or remove it"))
    }

    /// What is not judged, each with its line.
    pub(super) fn omissions(&self) -> Vec<String> {
        let Found { examples, passed_over, .. } = &self.found;
        let unanswered = examples.iter().enumerate().filter_map(|(at, example)| {
            let (line, why) = match example.output {
                Output::Prose(line) => (line, "its output is not one value"),
                Output::Missing => (example.line, "it has no output"),
                _ => return None,
            };
            let what = format!("example {} has no answer to compare, as {why}", at + 1);
            Some((line, what))
        });
        let unread = passed_over.iter().map(|it| (it.line, format!("left out, as {}", it.reason)));
        let mut all = Vec::from_iter(unanswered.chain(unread));
        all.sort();
        all.iter().map(|(line, what)| format!("{}:{line}: {what}.", self.name)).collect()
    }

    /// What stands above the first example.
    pub(super) fn introduction(&self) -> String {
        let first = self.found.examples.first().map_or(usize::MAX, |example| example.line);
        let lines = self.plain.lines().take_while(|(number, _)| *number < first);
        let is_label = pattern(r"(?i)^\W*example\W*\d*\W*$");
        Vec::from_iter(lines.map(|(_, text)| text).filter(|it| !is_label.is_match(it))).join("\n")
    }

    pub(super) fn sentences(&self) -> Sentences {
        Sentences::of(&self.plain.text)
    }

    pub(super) fn heading(&self) -> Heading {
        let lines = self.plain.text.lines().map(unmarked).filter(|line| !line.is_empty());
        let top = Vec::from_iter(lines.take(8));
        let level = pattern(r"^(?:algorithms )?(Easy|Medium|Hard)\b( \(.*)?$");
        let difficulty = top.iter().find_map(|line| Some(level.captures(line)?[1].to_lowercase()));
        // A title has capitals, which tells it from a step of the learner's own plan.
        let title = pattern(r"^(?:\[?(\d{1,4})[.\]] +)?([A-Z0-9][\w'(),/ -]{1,78})$");
        let is_title = |title: &str| {
            title.split(' ').all(|word| word.len() < 5 || !word.starts_with(char::is_lowercase))
                && !pattern("^(Example|Input|Output|Easy|Medium|Hard|Description)").is_match(title)
        };
        let found = top.iter().enumerate().find_map(|(at, line)| {
            title.captures(line).filter(|it| (at == 0 || it.get(1).is_some()) && is_title(&it[2]))
        });
        Heading {
            number: found.as_ref().and_then(|it| it.get(1)?.as_str().parse().ok()),
            title: found.map(|it| it[2].to_owned()),
            difficulty,
        }
    }

    /// As it was pasted, in a block, so that no character of it is taken for Markdown.
    pub(super) fn markdown(&self) -> String {
        let text = pattern(r"\n{3,}").replace_all(self.plain.text.trim(), "\n\n");
        format!("````text\n{}\n````\n", textwrap::fill(&text.replace("````", "'''"), 74))
    }
}
