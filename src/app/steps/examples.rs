//! Sets a file's examples against a problem that kata has.

use anyhow::{Error, Result};

use crate::catalogue::Pack;
use crate::inputs::OwnPrograms;
use crate::judge::{compare, normalise_answer};
use crate::model::Value;
use crate::model::text::one_line;
use crate::pasted::{KeptCase, KnownExample, Statement, full_path};
use crate::problem::{Case, Problem};
use crate::runner::{Helpers, Limits, Runner};

#[derive(Default)]
pub struct Examples {
    /// To be run before all others.
    pub cases: Vec<Case>,
    /// Every one that was read, and those of them that tell something new.
    pub seen: Vec<KeptCase>,
    pub new: Vec<KeptCase>,
    pub notes: Vec<String>,
    /// The first that cannot be read.
    pub fault: Option<Error>,
    /// About the first whose answer the problem contradicts. It is run with the problem's.
    pub dispute: Option<String>,
    confirmed: usize,
    misfits: usize,
}

/// What can say whether an example is right.
struct Witness<'a> {
    runner: &'a Runner,
    pack: &'a Pack,
    problem: &'a Problem,
    helpers: Helpers<'a>,
    listed: Vec<Case>,
    has_reference: bool,
}

pub fn has_reference(pack: &Pack, problem: &Problem) -> Result<bool> {
    Ok(pack.is_built_in(&problem.id) || !pack.references(problem)?.is_empty())
}

impl Examples {
    pub fn read(
        runner: &Runner,
        pack: &Pack,
        problem: &Problem,
        statements: &[Statement],
    ) -> Result<Self> {
        let mut examples = Self::default();
        if statements.is_empty() {
            return Ok(examples);
        }
        let mut witness = Witness {
            runner,
            pack,
            problem,
            helpers: Helpers::new(runner, pack, problem, Limits::new(problem, None, None)),
            listed: pack.cases(problem)?,
            has_reference: has_reference(pack, problem)?,
        };
        let own = pack.statement_if_any(problem)?;
        for statement in statements {
            let known = statement.examples_of(&problem.signature, &own);
            examples.notes.extend(known.notes);
            examples.fault = examples.fault.or(known.fault);
            examples.misfits += known.misfits;
            for example in known.read {
                examples.add(&statement.name, example, &mut witness)?;
            }
        }
        Ok(examples)
    }

    /// Whether they may be the problem's. One that nothing confirms says nothing, unless all are so.
    pub fn fit(&self, is_trusted: bool) -> bool {
        let has_none = self.seen.is_empty() && self.misfits == 0;
        self.dispute.is_none()
            && (has_none || self.confirmed > 0 || is_trusted && !self.seen.is_empty())
    }

    fn add(&mut self, file: &str, example: KnownExample, witness: &mut Witness) -> Result<()> {
        let (KnownExample { line, mut case, is_quoted }, problem) = (example, witness.problem);
        let seen = KeptCase { from: Some(full_path(file)), ..KeptCase::of(&case) };
        self.seen.push(seen.clone());
        let is_listed = |it: &&Case| it.input == case.input && it.to_make.is_none();
        let listed = witness.listed.iter().find(is_listed).cloned();
        // `add` made a case of it, which the learner may since have corrected or deleted.
        if is_quoted && problem.examples_only {
            self.confirmed += 1;
            self.cases.extend(listed);
            return Ok(());
        }
        case.name = listed.as_ref().map_or(format!("example on line {line}"), |it| it.name.clone());
        let known = listed.and_then(|it| it.expected);
        let breach = if known.is_none() { witness.helpers.breach(&case.input)? } else { None };
        let right = match known {
            None if witness.has_reference && breach.is_none() => {
                witness.helpers.case(case.input.clone())?.expected
            }
            known => known,
        };
        let Some(right) = right else {
            let remark = |what: &str| format!("{file}:{line}: this example {what}.");
            let beyond = breach.map(|it| format!("goes past the problem's constraints ({it})"));
            self.notes.extend(beyond.as_deref().map(remark));
            case.is_unanswered = case.expected.is_none();
            self.notes.extend(case.is_unanswered.then(|| remark("has no answer to compare")));
            self.new.push(seen);
            self.cases.push(case);
            return Ok(());
        };
        if witness.agrees(&case, &right)? {
            self.confirmed += 1;
            self.new.extend(witness.listed.iter().all(|it| it.input != case.input).then_some(seen));
        } else if problem.examples_only && !witness.has_reference {
            // Both are only the learner's word, and this is the later.
            self.new.push(seen);
            self.cases.push(case);
            return Ok(());
        } else {
            let given = case.expected.iter().map(|it| it.preview(40)).collect::<String>();
            self.dispute.get_or_insert(format!(
                "{file}:{line}: this example has the output {given}, but in {} it is {}; correct it or remove it",
                one_line(&problem.title),
                right.preview(40)
            ));
        }
        self.cases.push(Case { expected: Some(right), ..case });
        Ok(())
    }
}

impl Witness<'_> {
    fn agrees(&self, example: &Case, right: &Value) -> Result<bool> {
        let Self { runner, pack, problem, .. } = *self;
        let Some(given) = &example.expected else { return Ok(true) };
        if problem.checker {
            let limits = Limits::new(problem, None, None);
            let suite = runner.suite(pack, problem.clone(), Vec::new(), limits)?;
            let case = Case { expected: Some(right.clone()), ..example.clone() };
            return Ok(runner.objection(&suite, &case, given)?.is_none());
        }
        let (signature, order) = (&problem.signature, problem.ignore_order);
        let [right, given] = [right.clone(), given.clone()].map(|mut answer| {
            normalise_answer(&mut answer, signature, &example.input, order);
            answer
        });
        Ok(compare(&right, &given, &signature.answer, order).is_none())
    }
}
