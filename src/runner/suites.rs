//! Makes a suite: the answers that its cases lack, and its random inputs.

use std::sync::Arc;
use std::thread;

use anyhow::Result;

use super::{Helpers, Limits, RandomInputs, Runner, Suite};
use crate::catalogue::Pack;
use crate::judge::normalise_answer;
use crate::problem::{Case, Problem};

impl Runner {
    pub fn suite(
        &self,
        pack: &Pack,
        problem: Problem,
        cases: Vec<Case>,
        limits: Limits,
    ) -> Result<Suite> {
        let (pack, notes) = (pack.clone(), Vec::new());
        let suite = Suite { problem, cases, limits, random: None, pack, notes, doubt: None };
        // A fault in the checker is the pack's, and shows before any solution is run.
        if suite.problem.checker {
            self.checker(&suite)?;
        }
        self.answered(suite)
    }

    /// Has a reference supply the expected answers that its cases lack.
    pub fn answered(&self, mut suite: Suite) -> Result<Suite> {
        let Suite { pack, problem, limits, cases, .. } = &mut suite;
        for Case { input, expected, .. } in cases.iter_mut() {
            if let Some(expected) = expected {
                normalise_answer(expected, &problem.signature, input, problem.ignore_order);
            }
        }
        Helpers::new(self, pack, problem, *limits).complete(cases)?;
        Ok(suite)
    }

    /// Adds the random inputs, if the problem asks for them.
    pub fn with_random_inputs(&self, suite: Suite) -> Result<Suite> {
        if suite.problem.random_inputs == 0 {
            return Ok(suite);
        }
        let random = Arc::new(RandomInputs::default());
        let (runner, bare, drawn) = (self.apart(), suite.only(Vec::new()), Arc::clone(&random));
        let draw = move || drawn.varied(runner.helpers(&bare)).map(drop);
        if suite.pack.is_built_in(&suite.problem.id) {
            // While the solution is built and started. No process is involved, so none is left
            // behind if the run ends first.
            thread::spawn(draw);
        } else {
            draw()?;
        }
        Ok(Suite { random: Some(random), ..suite })
    }

    pub fn helpers<'a>(&'a self, suite: &'a Suite) -> Helpers<'a> {
        Helpers::new(self, &suite.pack, &suite.problem, suite.limits)
    }
}
