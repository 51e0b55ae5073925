//! The case called `random inputs`: a fixed set for each file, the same on every machine.

use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::Result;

use super::{Helpers, Solution};
use crate::inputs::{Inputs, Varied, bulk};
use crate::model::Value;
use crate::problem::Case;

pub const NAME: &str = "random inputs";
const SEED: u64 = 2;
/// An input of more bulk is long. So is one of more than this for each step of `random_scale`.
const SHORT: usize = 400;
const SHORT_A_STEP: usize = 64;
/// A varied input is left out if its answer has more bulk than this, and three times its own.
const SHORT_ANSWER: usize = 300;

/// Cases that are drawn once. A draw that fails is not remembered, and the next run tries again.
#[derive(Default)]
struct Drawn {
    cases: OnceLock<Vec<Case>>,
    /// Held while they are drawn, so that a second thread waits for them.
    turn: Mutex<()>,
}

/// They are tried in three rounds. The first two serve every solution, and are drawn only once.
#[derive(Default)]
pub struct RandomInputs {
    small: Drawn,
    varied: Drawn,
    /// `small` was given, and is all that there is.
    are_given: bool,
}

impl RandomInputs {
    /// In place of those that would be drawn.
    pub fn these(cases: Vec<Case>) -> Self {
        let small = Drawn { cases: cases.into(), turn: Mutex::default() };
        Self { small, varied: Drawn::default(), are_given: true }
    }

    /// The small ones.
    pub fn cases(&self, mut helpers: Helpers) -> Result<&[Case]> {
        self.small(&mut helpers)
    }

    /// Those with other values and greater lengths.
    pub fn varied(&self, mut helpers: Helpers) -> Result<&[Case]> {
        once(&self.varied, || self.derived(&mut helpers, |varied| varied.usual()))
    }

    /// Those that try the constants of `solution`.
    pub fn aimed_at(&self, solution: &Solution, mut helpers: Helpers) -> Result<Vec<Case>> {
        self.derived(&mut helpers, |varied| varied.aimed_at(&solution.constants()))
    }

    fn small(&self, helpers: &mut Helpers) -> Result<&[Case]> {
        once(&self.small, || draw(helpers))
    }

    fn derived(
        &self,
        helpers: &mut Helpers,
        make: impl FnOnce(Varied) -> Result<Vec<Vec<Value>>>,
    ) -> Result<Vec<Case>> {
        let (small, mut cases) = (self.small(helpers)?, Vec::new());
        if self.are_given || !helpers.varies()? {
            return Ok(cases);
        }
        let short = SHORT.min(SHORT_A_STEP * helpers.problem.random_scale.max(2));
        for input in make(Varied::new(helpers.problem, small, helpers, SEED))? {
            let size = bulk(helpers.problem, &input);
            let case = Case { is_generated: size > short, ..helpers.case(input)? };
            let answer = case.expected.as_ref().map_or(0, Value::bulk);
            cases.extend((answer <= SHORT_ANSWER + 3 * size).then_some(case));
        }
        Ok(cases)
    }
}

fn once(drawn: &Drawn, draw: impl FnOnce() -> Result<Vec<Case>>) -> Result<&[Case]> {
    let _turn = drawn.turn.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(cases) = drawn.cases.get() {
        return Ok(cases);
    }
    let cases = draw()?;
    Ok(drawn.cases.get_or_init(|| cases))
}

/// Smallest first, and mostly small.
fn draw(helpers: &mut Helpers) -> Result<Vec<Case>> {
    let problem = helpers.problem;
    let (mut inputs, mut cases) = (Inputs::new(problem, SEED), Vec::new());
    for at in 1..=problem.random_inputs {
        let share = at as f64 / problem.random_inputs as f64;
        let Some(input) = inputs.draw(share * share, helpers)? else { break };
        cases.push(helpers.case(input)?);
    }
    Ok(cases)
}
