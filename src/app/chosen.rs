//! The problem that a file is judged as, with the cases that the learner has brought to it.

use anyhow::{Result, bail};

use super::examples::{Examples, has_reference};
use crate::catalogue::Pack;
use crate::model::files::shown;
use crate::pasted::{Kept, KeptCase, Sighting};
use crate::problem::{Case, Problem};
use crate::runner::{SolutionResult, Suite};

const KEPT_EXAMPLE: &str = "kept example";
const FOUND: &str = "found by stress";

pub struct Chosen {
    pub pack: Pack,
    pub problem: Problem,
    pub own: Own,
    /// The constraints of a pasted statement that random inputs cannot keep to.
    pub unread_limits: Vec<String>,
    /// About the run, and not the file.
    pub warnings: Vec<String>,
}

/// What does not come from the problem's pack.
#[derive(Clone, Default, PartialEq)]
pub struct Own {
    /// The file's.
    pub examples: Vec<Case>,
    /// Examples that other files had, or this one earlier.
    pub kept: Vec<Case>,
    /// The inputs on which `stress` found a failure.
    pub found: Vec<Case>,
    /// For every result.
    pub notes: Vec<String>,
    /// About an example that the problem contradicts.
    pub dispute: Option<String>,
}

impl Chosen {
    /// With no file's examples.
    pub fn known(pack: &Pack, problem: Problem) -> Result<Self> {
        Self::new(pack, problem, Examples::default(), None)
    }

    /// The problem keeps what `seen` tells of it.
    pub(super) fn new(
        pack: &Pack,
        problem: Problem,
        examples: Examples,
        seen: Option<&Sighting>,
    ) -> Result<Self> {
        let Examples { cases, new, notes, fault, dispute, .. } = examples;
        fault.map_or(Ok(()), Err)?;
        let (mut kept, mut warnings) = (Kept::of(pack, &problem.id)?, Vec::new());
        if let Some(seen) = seen {
            let before = kept.clone();
            kept.learn(seen, &new);
            let written = if kept == before { Ok(()) } else { kept.write(pack, &problem.id) };
            warnings.extend(written.err().map(|it| format!("its examples were not kept: {it:#}")));
        }
        let own = Own { examples: cases, notes, dispute, ..Own::default() };
        let mut chosen =
            Self { pack: pack.clone(), problem, own, unread_limits: Vec::new(), warnings };
        kept.examples.retain(|example| {
            example.expected.is_some() && !new.iter().any(|it| it.has_input_of(example))
        });
        chosen.own.kept = chosen.typed(&kept.examples, KEPT_EXAMPLE)?;
        chosen.own.found = chosen.typed(&kept.found, FOUND)?;
        Ok(chosen)
    }

    fn typed(&mut self, kept: &[KeptCase], noun: &str) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for (at, case) in kept.iter().enumerate() {
            let name = format!("{noun} {}", at + 1);
            let fault = match case.typed(&self.problem.signature) {
                Ok(case) => {
                    let is_unanswered =
                        case.expected.is_none() && !has_reference(&self.pack, &self.problem)?;
                    cases.push(Case { name, is_unanswered, ..case });
                    continue;
                }
                Err(fault) => fault,
            };
            let file = kept_file(&self.pack, &self.problem.id);
            // A pasted class has only the methods that this file's examples call.
            let is_pasted_class = matches!(self.pack, Pack::InMemory(_))
                && self.problem.signature.plan.called_class().is_some();
            if !is_pasted_class {
                bail!(
                    "{file}: \"{name}\" does not suit the problem: {fault}; correct it or delete it"
                );
            }
            self.own.notes.push(format!("{file}: \"{name}\" was left out: {fault}."));
        }
        Ok(cases)
    }

    /// For a command whose result cannot say that an example is in doubt.
    pub fn undisputed(self) -> Result<Self> {
        match &self.own.dispute {
            Some(dispute) => bail!("{dispute}"),
            None => Ok(self),
        }
    }
}

impl Own {
    /// These cases, and then those of `listed` that have other inputs.
    pub fn before(&self, listed: Vec<Case>) -> Vec<Case> {
        let mut cases = self.examples.clone();
        let is_new = |case: &Case, cases: &[Case]| cases.iter().all(|it| it.input != case.input);
        for more in [self.kept.clone(), self.found.clone()] {
            let more = Vec::from_iter(more.into_iter().filter(|case| is_new(case, &cases)));
            cases.extend(more);
        }
        let rest = listed.into_iter().filter(|case| case.to_make.is_some() || is_new(case, &cases));
        let rest = Vec::from_iter(rest);
        cases.extend(rest);
        cases
    }
}

fn kept_file(pack: &Pack, id: &str) -> String {
    Kept::path(pack, id).as_deref().map(shown).unwrap_or_default()
}

/// Says where a case that failed is kept, since no file that the learner knows of has it.
pub(super) fn note_kept_failure(result: &mut SolutionResult, suite: &Suite) {
    let is_kept = |name: &str| name.starts_with(KEPT_EXAMPLE) || name.starts_with(FOUND);
    if result.first_failure().is_some_and(|case| is_kept(&case.name)) {
        let file = kept_file(&suite.pack, &suite.problem.id);
        result.notes.push(format!("If this case is itself wrong, delete it from {file}"));
    }
}
