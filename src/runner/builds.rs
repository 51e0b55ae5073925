//! The runner, and the programs that it builds.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use anyhow::{Result, anyhow, bail};

use super::Solution;
use super::checker::Checkers;
use crate::catalogue::Pack;
use crate::judge::Specialist;
use crate::language::{Builder, Built, Confinement, Mode, Program, Script, backend};
use crate::model::{Contract, Language, Overflow, Signature};
use crate::problem::Problem;
use crate::process::Cancel;

/// Gives the built-in knowledge of a problem, if there is any.
pub type Specialists = fn(&Problem) -> Option<&'static dyn Specialist>;

/// A learner's own slow solution, which supplies the answers in place of any reference.
pub struct StandIn {
    pub solution: Solution,
    /// How many inputs it had no answer for.
    pub unanswered: AtomicUsize,
}

/// It serves one run. The processes that it keeps end when its last copy is dropped.
#[derive(Clone)]
pub struct Runner {
    pub(super) specialists: Specialists,
    pub(super) builder: Arc<Builder>,
    /// For a problem's own programs, which are never confined.
    trusted: Arc<Builder>,
    pub(super) checkers: Arc<Checkers>,
    pub cancel: Cancel,
    pub stand_in: Option<Arc<StandIn>>,
}

impl Runner {
    pub fn new(builder: Arc<Builder>, specialists: Specialists, cancel: Cancel) -> Self {
        let (trusted, checkers) = (Arc::clone(&builder), Arc::default());
        Self { specialists, builder, trusted, checkers, cancel, stand_in: None }
    }

    /// The same, for code that must be confined.
    pub fn within(&self, confinement: Confinement) -> Self {
        Self { builder: self.trusted.confined(confinement).into(), ..self.clone() }
    }

    /// The same, with processes of its own, which end when it is dropped.
    pub fn apart(&self) -> Self {
        Self { checkers: Arc::default(), ..self.clone() }
    }

    pub fn prepare(&self, language: Language, overflow: Overflow) -> Result<()> {
        self.builder.prepare(language, overflow, &self.cancel)
    }

    /// Leaves a program in the script's folder, and gives the command that opens it in a debugger.
    pub fn stand_alone(
        &self,
        solution: &Solution,
        contract: &Contract,
        script: Script,
    ) -> Result<Vec<String>> {
        self.builder.stand_alone(&solution.submission().source, contract, script, &self.cancel)
    }

    pub fn build(&self, solution: &Solution, contract: &Contract, mode: Mode) -> Result<Built> {
        self.builder.build(&solution.submission().source, contract, mode, &self.cancel)
    }

    /// For a pack's own program, whose failure to build is an error and not a verdict.
    pub fn build_trusted(&self, source: &Solution, contract: &Contract) -> Result<Program> {
        let code = source.submission().source;
        match self.trusted.build(&code, contract, Mode::Optimised, &self.cancel)? {
            Built::Program(program) => Ok(*program),
            Built::Rejected(complaint) => {
                bail!("{} does not build:\n{}", source.name, source.with_own_name(&complaint.text))
            }
        }
    }

    /// The best reference in the fastest language that this machine has.
    pub fn oracle(&self, pack: &Pack, problem: &Problem) -> Result<Program> {
        let references = pack.references(problem)?;
        let mut absent = None;
        for language in Language::ALL {
            let Some(best) = references.iter().rfind(|file| file.language == language) else {
                continue;
            };
            if let Err(error) = self.trusted.toolchain(language, false, &self.cancel) {
                absent.get_or_insert(error);
                continue;
            }
            return self.build_trusted(&Solution::reference(best.clone()), &problem.contract());
        }
        Err(absent.unwrap_or_else(|| anyhow!("add a reference to solutions/{}/", problem.id)))
    }

    /// The problem's `generator`, `maker`, `validator` or `checker`, if it has that file.
    pub(super) fn helper(
        &self,
        pack: &Pack,
        problem: &Problem,
        stem: &str,
        signature: Signature,
    ) -> Result<Option<Program>> {
        let Some(file) = pack.helper(problem, stem)? else { return Ok(None) };
        let mut source = Solution::reference(file);
        if let Some(toolkit) = (backend(source.language).habits().toolkit)(&source.text) {
            source.text += toolkit;
        }
        self.build_trusted(&source, &signature.into()).map(Some)
    }
}
