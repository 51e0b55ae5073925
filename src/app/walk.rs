//! A narrated walkthrough, which counts as reading the solution.

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::steps::queens_walk::QueensWalk;
use super::steps::run::{Run, named_problem, perform};
use super::{Context, Outcome};
use crate::catalogue::Pack;
use crate::coach::walk::{Guide, Walkthrough};
use crate::model::Language;
use crate::model::shell::shell;
use crate::problem::{Problem, SpecialistName, parse_input};

const USUAL_N: usize = 4;

#[derive(Default)]
pub struct WalkRequest {
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    /// The size of the board, for N-Queens.
    pub n: Option<usize>,
    /// As the website writes it. Without one, it is the problem's own example.
    pub input: Option<String>,
    pub approach: Option<String>,
    pub language: Option<Language>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Walked {
    Queens(QueensWalk),
    Narrated(Walkthrough),
}

pub fn walk(request: &WalkRequest, context: &Context) -> Outcome<Walked> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = named_problem(&pack, request.problem.as_deref())?;
        let walked = match problem.specialist {
            Some(SpecialistName::Queens) => Walked::Queens(request.queens(run, &problem)?),
            None => Walked::Narrated(request.narrated(run, &pack, &problem)?),
        };
        let recorded = run.change_history(|history| history.read_solutions(&problem.id));
        run.note_failure("this help was not recorded", recorded);
        Ok(walked)
    })
}

impl WalkRequest {
    fn queens(&self, run: &Run, problem: &Problem) -> Result<QueensWalk> {
        let n = match &self.input {
            Some(text) => {
                let input = parse_input(text, &problem.signature)?;
                input.first().and_then(|n| usize::try_from(n.as_int()?).ok()).unwrap_or(0)
            }
            None => self.n.unwrap_or(USUAL_N),
        };
        QueensWalk::new(n, self.approach.as_deref(), run.language(self.language, problem))
    }

    fn narrated(&self, run: &Run, pack: &Pack, problem: &Problem) -> Result<Walkthrough> {
        let script = pack.script(problem)?.with_context(|| {
            let id = shell(&problem.id);
            format!("{} has no walkthrough; `kata solutions {id}` has its code", problem.title)
        })?;
        ensure!(self.n.is_none(), "--n is for N-Queens; give another example with --input");
        if self.language.is_some_and(|it| it != Language::NARRATED) {
            run.note(format!("this walkthrough follows the {} code", Language::NARRATED.title()));
        }
        let guide = Guide::new(pack, problem, &script, self.approach.as_deref())?;
        if self.input.is_none()
            && let Some(stored) = guide.stored()?
        {
            return Ok(stored);
        }
        run.doing("Running the reference");
        guide.play(run.runner()?, self.input.as_deref())
    }
}
