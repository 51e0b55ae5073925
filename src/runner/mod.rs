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
mod result_builder;
mod results;
mod session;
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
use crate::problem::Problem;
use crate::process::Cancel;

/// Gives the built-in knowledge of a problem, if there is any.
pub type Specialists = fn(&Problem) -> Option<&'static dyn Specialist>;

#[derive(Clone)]
pub struct Runner {
    specialists: Specialists,
    builder: Arc<Builder>,
    pub cancel: Cancel,
}

impl Runner {
    pub fn new(specialists: Specialists) -> Result<Self> {
        Self::confined(specialists, None)
    }

    pub fn confined(specialists: Specialists, confinement: Option<Confinement>) -> Result<Self> {
        Ok(Self {
            specialists,
            builder: Arc::new(Builder::new(confinement)?),
            cancel: Cancel::default(),
        })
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
