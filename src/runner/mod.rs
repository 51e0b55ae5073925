//! From a solution and cases to results. Nothing here prints.

mod counterexample;
mod debug;
mod difference;
mod doctor;
mod failure;
mod helpers;
mod judging;
mod notes;
mod random;
mod results;
mod session;
mod sheet;
mod solution;
mod suite;

use std::sync::Arc;

use anyhow::Result;

pub use counterexample::{Duel, Effort};
pub use debug::Debugged;
pub use difference::summarise;
pub use doctor::Health;
pub use helpers::Helpers;
pub use judging::{AfterFailure, Judged, Policy};
pub use results::{CaseResult, Counterexample, Detail, Group, SolutionResult};
pub use session::Session;
pub use solution::Solution;
pub use suite::{Limits, Suite};

use crate::judge::Specialist;
use crate::language::{Builder, Built, Confinement, Mode};
use crate::model::{Contract, Language, Overflow, Signature, Value};
use crate::problem::{Problem, SpecialistName};
use crate::process::Cancel;

#[derive(Clone)]
pub struct Runner {
    builder: Arc<Builder>,
    pub cancel: Cancel,
}

impl Runner {
    pub fn new() -> Result<Self> {
        Self::confined(None)
    }

    pub fn confined(confinement: Option<Confinement>) -> Result<Self> {
        Ok(Self { builder: Arc::new(Builder::new(confinement)?), cancel: Cancel::default() })
    }

    pub fn prepare(&self, language: Language, overflow: Overflow) -> Result<()> {
        self.builder.prepare(language, overflow, &self.cancel)
    }

    /// Leaves a program in `folder`, and gives the command that opens it in a debugger.
    pub fn stand_alone(
        &self,
        solution: &Solution,
        signature: &Signature,
        input: &[Value],
        folder: &std::path::Path,
    ) -> Result<Vec<String>> {
        self.builder.stand_alone(
            &solution.submission().source,
            (signature, input),
            folder,
            &self.cancel,
        )
    }

    pub fn build(&self, solution: &Solution, contract: &Contract, mode: Mode) -> Result<Built> {
        self.builder.build(&solution.submission().source, contract, mode, &self.cancel)
    }
}

fn specialist(problem: &Problem) -> Option<&'static dyn Specialist> {
    problem.specialist.map(|name| match name {
        SpecialistName::Queens => &crate::queens::Queens as &dyn Specialist,
    })
}
