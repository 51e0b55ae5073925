//! Asks the checker of a problem with one right answer which rule a wrong answer breaks.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use super::checker::{Checker, unfit};
use super::{Helpers, Limits, Runner};
use crate::catalogue::Pack;
use crate::inputs::OwnPrograms;
use crate::model::Value;
use crate::problem::{Case, Problem};

/// In values and characters. Built-in code runs under no limit, so a runaway answer is kept from it.
const MAX_BULK: usize = 250_000;

/// The checker is built when it is first asked, which a passing run never does.
pub struct Rules {
    runner: Runner,
    pack: Pack,
    limits: Limits,
    checker: OnceLock<Result<Checker, String>>,
}

impl Rules {
    pub fn new(runner: &Runner, pack: &Pack, limits: Limits) -> Self {
        Self { runner: runner.clone(), pack: pack.clone(), limits, checker: OnceLock::new() }
    }

    /// The rules speak only of a valid input, and of an answer of the problem's type.
    pub fn broken_by(
        &self,
        problem: &Problem,
        case: &Case,
        answer: &Value,
    ) -> Result<Option<String>> {
        let Self { runner, pack, limits, .. } = self;
        let ty = &problem.signature.answer;
        let is_unfit = |answer: &Value| answer.bulk() > MAX_BULK || unfit(answer, ty).is_some();
        if case.expected.iter().chain([answer]).any(is_unfit)
            || Helpers::new(runner, pack, problem, *limits).breach(&case.input)?.is_some()
        {
            return Ok(None);
        }
        let build = || Checker::of(runner, pack, problem, *limits).map_err(|it| format!("{it:#}"));
        let checker = self.checker.get_or_init(build).as_ref().map_err(|it| anyhow!("{it}"))?;
        checker.objection(case, answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inputs::Inputs;
    use crate::judge::normalise_answer;
    use crate::model::nodes::Nodes;
    use crate::model::random::Random;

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
        let (runner, pack) = (Runner::new(|_| None).unwrap(), Pack::BuiltIn);
        let problems = pack.ids().into_iter().map(|id| pack.problem(&id).unwrap());
        for problem in problems.filter(|problem| problem.rules) {
            let (limits, signature) = (Limits::new(&problem, None, None), &problem.signature);
            let rules = Rules::new(&runner, &pack, limits);
            let mut helpers = Helpers::new(&runner, &pack, &problem, limits);
            let (mut inputs, mut random, mut named) = (Inputs::new(&problem, 7), Random::new(7), 0);
            for at in 0..25 {
                let Some(input) = inputs.draw(f64::from(at) / 80.0, &mut helpers).unwrap() else {
                    break;
                };
                let case = helpers.case(input).unwrap();
                let expected = case.expected.as_ref().unwrap();
                let said = rules.broken_by(&problem, &case, expected).unwrap();
                assert_eq!(said, None, "{} on {}", problem.id, case.name);
                for _ in 0..8 {
                    let mut answer = expected.clone();
                    (0..=random.below(3)).for_each(|_| spoil(&mut answer, &mut random));
                    if Nodes::fault_within(&answer, &signature.answer).is_none() {
                        normalise_answer(&mut answer, signature, &case.input, problem.ignore_order);
                        named += rules.broken_by(&problem, &case, &answer).unwrap().iter().count();
                    }
                }
            }
            assert!(named > 0, "{} names no broken rule", problem.id);
        }
    }
}
