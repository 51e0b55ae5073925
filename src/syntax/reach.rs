//! Edits that make a file tell which of its statements it reaches.

use std::collections::BTreeSet;
use std::ops::Range;

use super::edit::filled;
use super::outline::Outline;
use super::part::Part;
use super::{Edit, Source};

/// Each statement prints its number on standard error the first time, after this mark.
const MARK: char = '@';

pub struct Reach {
    /// The file, with the function that the edits call.
    pub source: Source,
    pub edits: Vec<Edit>,
    /// By number, as they stand in the file without that function.
    pub statements: Vec<Range<usize>>,
}

impl Reach {
    pub fn of(source: &Source) -> Self {
        let (dialect, outline) = (source.dialect(), Outline::of(source));
        let all = Part::root(&outline).descendants().flat_map(Part::statements);
        let marked = Vec::from_iter(all.filter(|it| {
            it.function().is_some()
                && !it.is("explicit_constructor_invocation")
                && (!dialect.grammar.blocks_by_indentation || it.starts_its_line())
        }));
        let count = (marked.len() + 1).to_string();
        let reporter =
            dialect.probes.reporter.replace("COUNT", &count).replace("MARK", &MARK.to_string());
        let (before, after) = if dialect.probes.reporter_comes_first {
            (reporter + "\n", String::new())
        } else {
            (String::new(), format!("\n{reporter}\n"))
        };
        let edit = |(number, it): (usize, &Part)| {
            let code = filled(dialect.probes.report, &[&number.to_string(), it.indent()]);
            let at = before.len() + it.start();
            Edit::new(at..at, code)
        };
        Self {
            edits: marked.iter().enumerate().map(edit).collect(),
            statements: marked.iter().map(|it| it.span()).collect(),
            source: Source::parse(source.language, format!("{before}{}{after}", source.text)),
        }
    }

    pub fn numbers_in(stderr: &str) -> BTreeSet<usize> {
        stderr.split(MARK).skip(1).filter_map(|it| it.lines().next()?.parse().ok()).collect()
    }
}
