//! The case called `random inputs`: a fixed set, the same on every machine.

use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use super::Helpers;
use crate::inputs::Inputs;
use crate::problem::Case;

pub const NAME: &str = "random inputs";
const SEED: u64 = 2;

/// Drawn once, when they are first needed.
#[derive(Default)]
pub struct RandomInputs(OnceLock<Result<Vec<Case>, String>>);

impl RandomInputs {
    /// In place of those that would be drawn.
    pub fn these(cases: Vec<Case>) -> Self {
        Self(Ok(cases).into())
    }

    pub fn cases(&self, helpers: Helpers) -> Result<&[Case]> {
        let draw = || draw(helpers).map_err(|error| format!("{error:#}"));
        self.0.get_or_init(draw).as_deref().map_err(|message| anyhow!("{message}"))
    }
}

/// Smallest first, and mostly small.
fn draw(mut helpers: Helpers) -> Result<Vec<Case>> {
    let problem = helpers.problem;
    let (mut inputs, mut cases) = (Inputs::new(problem, SEED), Vec::new());
    for at in 1..=problem.random_inputs {
        let share = at as f64 / problem.random_inputs as f64;
        let Some(input) = inputs.draw(share * share, &mut helpers)? else { break };
        cases.push(helpers.case(input)?);
    }
    Ok(cases)
}
