//! The problem that a file is judged as, with the cases that the learner has brought to it.

use anyhow::{Result, bail};

use super::examples::{Examples, has_reference};
use super::own::Own;
use super::run::Run;
use crate::catalogue::Pack;
use crate::model::Home;
use crate::model::files::shown;
use crate::pasted::{Kept, KeptCase, Sighting};
use crate::problem::{Case, Problem};
use crate::runner::{SolutionResult, Suite};

const KEPT_EXAMPLE: &str = "kept example";
const FOUND: &str = "found by stress";
const CHOSEN: &str = "your case";

pub struct Chosen {
    pub pack: Pack,
    pub problem: Problem,
    pub own: Own,
    /// The constraints of a pasted statement that random inputs cannot keep to.
    pub unread_limits: Vec<String>,
}

impl Chosen {
    /// With no file's examples.
    pub fn known(run: &Run, pack: &Pack, problem: Problem) -> Result<Self> {
        Self::new(run, pack, problem, Examples::default(), None)
    }

    /// The problem keeps what `seen` tells of it.
    pub(super) fn new(
        run: &Run,
        pack: &Pack,
        problem: Problem,
        examples: Examples,
        seen: Option<&Sighting>,
    ) -> Result<Self> {
        let Examples { cases, new, notes, fault, dispute, .. } = examples;
        fault.map_or(Ok(()), Err)?;
        let mut kept = Kept::of(run.home, pack, &problem.id)?;
        if let Some(seen) = seen {
            let before = kept.clone();
            kept.learn(seen, &new);
            if kept != before {
                let written = kept.write(run.home, pack, &problem.id);
                run.note_failure("its examples were not kept", written);
            }
        }
        let own = Own { examples: cases, notes, dispute, ..Own::default() };
        let mut chosen = Self { pack: pack.clone(), problem, own, unread_limits: Vec::new() };
        kept.examples.retain(|example| {
            example.expected.is_some() && !new.iter().any(|it| it.has_input_of(example))
        });
        chosen.own.kept = chosen.typed(run.home, &kept.examples, KEPT_EXAMPLE)?;
        chosen.own.found = chosen.typed(run.home, &kept.found, FOUND)?;
        let own = chosen.typed(run.home, &kept.chosen, CHOSEN)?;
        chosen.own.found.extend(own);
        Ok(chosen)
    }

    fn typed(&mut self, home: &Home, kept: &[KeptCase], noun: &str) -> Result<Vec<Case>> {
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
            let file = kept_file(home, &self.pack, &self.problem.id);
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

fn kept_file(home: &Home, pack: &Pack, id: &str) -> String {
    Kept::path(home, pack, id).as_deref().map(shown).unwrap_or_default()
}

/// Says where a case that failed is kept, since no file that the learner knows of has it.
pub(super) fn note_kept_failure(home: &Home, result: &mut SolutionResult, suite: &Suite) {
    let is_kept = |name: &str| [KEPT_EXAMPLE, FOUND].iter().any(|noun| name.starts_with(noun));
    if result.first_failure().is_some_and(|case| is_kept(&case.name)) {
        let file = kept_file(home, &suite.pack, &suite.problem.id);
        result.notes.push(format!("If this case is itself wrong, delete it from {file}"));
    }
}
