//! Tells whether a file is judged as a problem that kata has, or on examples that were pasted.

use anyhow::Result;

use crate::catalogue::{Index, Pack};
use crate::inputs::OwnPrograms;
use crate::judge::{compare, normalise_answer};
use crate::model::Order;
use crate::model::text::one_line;
use crate::pasted::{Draft, Statement};
use crate::problem::{Case, Problem};
use crate::runner::{Helpers, Limits, Runner, Solution, Suite};

/// More would only slow the verdict.
const MAX_COMPARED: usize = 20;

/// What the learner pasted or said, besides their file.
#[derive(Clone, Default)]
pub struct Pasting {
    /// The name and the text of a statement. Without one, the file's comments are read.
    pub statement: Option<(String, String)>,
    pub order: Option<Order>,
}

/// A problem, with the pack that it is in.
pub struct Chosen {
    pub pack: Pack,
    pub problem: Problem,
    /// Set for one that is made from pasted examples.
    pub draft: Option<Draft>,
}

impl Pasting {
    pub fn statement(&self, solution: &Solution) -> Option<Statement> {
        if let Some((name, text)) = &self.statement {
            return Some(Statement::read(name, text));
        }
        Statement::in_comments(solution.file())
    }

    pub fn draft(&self, solution: &Solution) -> Result<Draft> {
        let none = || Statement::read(&solution.name, "");
        Draft::new(&self.statement(solution).unwrap_or_else(none), solution.file(), self.order)
    }

    pub fn choose(&self, runner: &Runner, pack: &Pack, solution: &Solution) -> Result<Chosen> {
        let index = Index::of(pack);
        let known =
            |id: &str| Ok(Chosen { pack: pack.clone(), problem: pack.problem(id)?, draft: None });
        let Some(statement) = self.statement(solution) else {
            return known(&index.detect(solution.file())?);
        };
        let mut contradicted = None;
        if self.statement.is_none() {
            let (detected, mut fitting) = (index.detect(solution.file()), Vec::new());
            if index.is_claimed(solution.file()) {
                return known(&detected?);
            }
            let possible = index.possible(solution.file());
            for id in &possible {
                let problem = pack.problem(id)?;
                match fits(runner, pack, &problem, &statement) {
                    true => fitting.push(id),
                    false => contradicted = contradicted.or(Some(problem.title)),
                }
            }
            match (fitting.iter().find(|id| pack.is_personal(id)), detected, &fitting[..]) {
                (Some(own), ..) => return known(own),
                (_, Ok(id), _) if fitting.contains(&&id) => return known(&id),
                (_, _, [only]) => return known(only),
                (_, Err(undecided), [_, _, ..]) => return Err(undecided),
                // Notes that suit neither that problem nor the file's own declaration say nothing.
                (_, Ok(id), _)
                    if self.draft(solution).is_err()
                        && statement
                            .as_cases_of(&pack.problem(&id)?.signature)
                            .iter()
                            .all(Option::is_none) =>
                {
                    return known(&id);
                }
                _ => {}
            }
        }
        let mut draft = Draft::new(&statement, solution.file(), self.order)?;
        draft.notes.extend(contradicted.map(|title| {
            format!("The examples are not those of {}, whose function has the same name, so only they are judged.", one_line(&title))
        }));
        // Its attempts must not count for another problem.
        if pack.ids().contains(&draft.id) {
            draft.id += "-pasted";
        }
        let pack = draft.pack();
        Ok(Chosen { problem: pack.problem(&draft.id)?, pack, draft: Some(draft) })
    }

    /// `suite` again, for a file whose declaration or examples may have changed.
    pub fn renewed(&self, runner: &Runner, suite: &Suite, solution: &Solution) -> Result<Suite> {
        let mut draft = self.draft(solution)?;
        draft.id.clone_from(&suite.problem.id);
        let pack = draft.pack();
        let problem = pack.problem(&draft.id)?;
        let cases = pack.cases(&problem)?;
        let mut suite = runner.suite(&pack, problem, cases, suite.limits)?;
        suite.notes = draft.notes;
        Ok(suite)
    }
}

/// Whether the examples may be `problem`'s. One beyond its limits says nothing, unless all are.
fn fits(runner: &Runner, pack: &Pack, problem: &Problem, statement: &Statement) -> bool {
    let examples = statement.as_cases_of(&problem.signature);
    if examples.is_empty() {
        return true;
    }
    let examples = Vec::from_iter(examples.into_iter().flatten().take(MAX_COMPARED));
    let limits = Limits::new(problem, None, None);
    let mut helpers = Helpers::new(runner, pack, problem, limits);
    let listed = pack.cases(problem).unwrap_or_default();
    let mut agrees = |example: &Case| {
        let own = listed.iter().find(|case| case.input == example.input && case.to_make.is_none());
        if own.is_some_and(|case| case.is_unanswered) {
            return Some(true);
        }
        let right = match own.and_then(|case| case.expected.clone()) {
            Some(expected) => expected,
            None if helpers.breach(&example.input).ok()?.is_some() => return None,
            None => helpers.case(example.input.clone()).ok()?.expected?,
        };
        let Some(given) = example.expected.clone() else { return Some(true) };
        if problem.checker {
            let suite = Suite::new(runner, pack, problem.clone(), limits).ok()?;
            let case = Case { expected: Some(right), ..example.clone() };
            return Some(suite.objection(&case, &given).ok()?.is_none());
        }
        let (signature, order) = (&problem.signature, problem.ignore_order);
        let [right, given] = [right, given].map(|mut answer| {
            normalise_answer(&mut answer, signature, &example.input, order);
            answer
        });
        Some(compare(&right, &given, &signature.answer, order).is_none())
    };
    let verdicts = Vec::from_iter(examples.iter().filter_map(&mut agrees));
    let is_trusted = !pack.is_built_in(&problem.id) && !pack.is_personal(&problem.id);
    !verdicts.contains(&false) && (!verdicts.is_empty() || is_trusted && !examples.is_empty())
}
