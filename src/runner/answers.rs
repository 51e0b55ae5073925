//! Whether an answer is right, and what the problem's checker says of it.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::checker::{Checker, unfit};
use super::session::{Outcome, Reply};
use super::{Runner, Suite};
use crate::inputs::{BuiltIn, OwnPrograms, checker_signature};
use crate::judge::{Flaw, Mismatch, compare, normalise_answer};
use crate::model::{Value, Verdict};
use crate::problem::Case;

/// In values and characters. Built-in code runs under no limit, so a runaway answer is kept from it.
const MAX_BULK: usize = 250_000;

impl Runner {
    pub fn verdict(&self, suite: &Suite, case: &Case, outcome: &mut Outcome) -> Result<Verdict> {
        Ok(match outcome {
            Ok(reply) => suite.verdict_on(self.mismatch(suite, case, reply)?.as_ref()),
            Err(failure) => failure.verdict,
        })
    }

    /// Normalises the answer, and tells how it is wrong, if it is.
    pub fn mismatch<'a>(
        &self,
        suite: &Suite,
        case: &'a Case,
        reply: &'a mut Reply,
    ) -> Result<Option<Mismatch<'a>>> {
        let (signature, order) = (&suite.problem.signature, suite.problem.ignore_order);
        normalise_answer(&mut reply.answer, signature, &case.input, order);
        let (expected, actual) = (Suite::expected(case), &reply.answer);
        let flawed = |flaw| Mismatch::new(expected, actual, Some(flaw));
        Ok(match &reply.flaw {
            _ if case.is_unanswered => None,
            Some(flaw) => Some(flawed(flaw.clone())),
            None if suite.problem.checker => {
                self.objection(suite, case, actual)?.map(Flaw::new).map(flawed)
            }
            None => compare(expected, actual, &signature.answer, order),
        })
    }

    /// What the checker has against `answer`, in a problem where several are right.
    pub fn objection(&self, suite: &Suite, case: &Case, answer: &Value) -> Result<Option<String>> {
        if !suite.problem.checker {
            return Ok(None);
        }
        match unfit(answer, &suite.problem.signature.answer) {
            None => self.checker(suite)?.objection(case, answer, &self.cancel),
            fault => Ok(fault),
        }
    }

    /// The rule that `answer` breaks, in a problem whose checker only explains. The rules speak only
    /// of a valid input, and of an answer of the problem's type.
    pub fn broken_rule(
        &self,
        suite: &Suite,
        case: &Case,
        answer: &Value,
    ) -> Result<Option<String>> {
        let ty = &suite.problem.signature.answer;
        let is_unfit = |answer: &Value| answer.bulk() > MAX_BULK || unfit(answer, ty).is_some();
        if !suite.problem.rules
            || case.expected.iter().chain([answer]).any(is_unfit)
            || self.helpers(suite).breach(&case.input)?.is_some()
        {
            return Ok(None);
        }
        self.checker(suite)?.objection(case, answer, &self.cancel)
    }

    /// It is built when it is first asked for.
    pub(super) fn checker(&self, suite: &Suite) -> Result<Arc<Checker>> {
        let Suite { pack, problem, limits, .. } = suite;
        self.checkers.get_or(&problem.id, || {
            if let Some(check) = BuiltIn::of(pack, &problem.id).and_then(|own| own.checker) {
                return Ok(Checker::BuiltIn(check));
            }
            let signature = checker_signature(&problem.signature);
            let program = self.helper(pack, problem, "checker", signature)?.with_context(|| {
                format!(
                    "{0} has `{1}: true`; add problems/{0}/checker.py, or another language's",
                    problem.id,
                    problem.checker_key().unwrap_or_default()
                )
            })?;
            Ok(Checker::running(program, limits.generous()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Pack;
    use crate::inputs::Inputs;
    use crate::judge::normalise_answer;
    use crate::language::Builder;
    use crate::model::nodes::Nodes;
    use crate::model::random::Random;
    use crate::process::Cancel;
    use crate::runner::{Helpers, Limits};

    /// Changes one place, and keeps the type.
    fn spoil(value: &mut Value, random: &mut Random) {
        match value {
            Value::List(items) if !items.is_empty() => {
                let (at, other) = (random.below(items.len()), random.below(items.len()));
                match random.below(8) {
                    0 => items.truncate(at),
                    1 => items.insert(other, items[at].clone()),
                    2 => items.swap(at, other),
                    3 => drop(items.remove(at)),
                    _ => spoil(&mut items[at], random),
                }
            }
            Value::Int(number) => {
                let extremes = [i32::MIN, i32::MAX].map(i64::from);
                *number = random.pick(&[*number - 1, *number + 1, 0, -1, extremes[0], extremes[1]]);
            }
            Value::Text(text) => {
                let mut letters: Vec<char> = text.chars().collect();
                let at = random.below(letters.len() + 1);
                letters.splice(
                    at..letters.len().min(at + random.below(3)),
                    "é.0)O".chars().skip(random.below(6)).take(1),
                );
                *text = letters.into_iter().collect();
            }
            _ => {}
        }
    }

    #[test]
    fn built_in_rules_pass_right_answers_and_bear_any_wrong_one() {
        let builder = Builder::new(None).unwrap().into();
        let (runner, pack) = (Runner::new(builder, |_| None, Cancel::default()), Pack::BuiltIn);
        let problems = pack.ids().into_iter().map(|id| pack.problem(&id).unwrap());
        for problem in problems.filter(|problem| problem.rules) {
            let (limits, signature) = (Limits::new(&problem, None, None), &problem.signature);
            let suite = runner.suite(&pack, problem.clone(), Vec::new(), limits).unwrap();
            let mut helpers = Helpers::new(&runner, &pack, &problem, limits);
            let (mut inputs, mut random, mut named) = (Inputs::new(&problem, 7), Random::new(7), 0);
            for at in 0..25 {
                let Some(input) = inputs.draw(f64::from(at) / 80.0, &mut helpers).unwrap() else {
                    break;
                };
                let case = helpers.case(input).unwrap();
                let expected = case.expected.as_ref().unwrap();
                let said = runner.broken_rule(&suite, &case, expected).unwrap();
                assert_eq!(said, None, "{} on {}", problem.id, case.name);
                for _ in 0..8 {
                    let mut answer = expected.clone();
                    (0..=random.below(3)).for_each(|_| spoil(&mut answer, &mut random));
                    if Nodes::fault_within(&answer, &signature.answer).is_none() {
                        normalise_answer(&mut answer, signature, &case.input, problem.ignore_order);
                        named += runner.broken_rule(&suite, &case, &answer).unwrap().iter().count();
                    }
                }
            }
            assert!(named > 0, "{} names no broken rule", problem.id);
        }
    }
}
