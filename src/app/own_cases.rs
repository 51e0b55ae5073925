//! Keeps an input with its problem, so that it runs with every later `check`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde::Serialize;

use super::steps::run::{Run, perform};
use super::{Context, Outcome};
use crate::catalogue::Pack;
use crate::inputs::OwnPrograms;
use crate::pasted::{Kept, KeptCase};
use crate::problem::{Case, Problem, parse_input, write_input};
use crate::runner::{Helpers, Limits};

pub struct KeepCase {
    pub pack: Option<PathBuf>,
    pub problem: String,
    /// As the website writes it.
    pub input: String,
    /// If not, it is taken away.
    pub keep: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnCases {
    /// All that the learner has kept.
    pub inputs: Vec<String>,
}

pub fn keep_case(request: &KeepCase, context: &Context) -> Outcome<OwnCases> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = pack.problem(&request.problem)?;
        let input = parse_input(&request.input, &problem.signature)?;
        let mut helpers =
            Helpers::new(run.runner()?, &pack, &problem, Limits::new(&problem, None, None));
        if let Some(breach) = helpers.breach(&input)?.filter(|_| request.keep) {
            bail!("this input goes past the problem's constraints ({breach}), so it was not kept");
        }
        let (case, _lock) = (KeptCase::of(&Case::unnamed(input)), Kept::lock(run.home));
        let mut kept = Kept::of(run.home, &pack, &problem.id)?;
        kept.chosen.retain(|old| !old.has_input_of(&case));
        kept.chosen.extend(request.keep.then_some(case));
        kept.write(run.home, &pack, &problem.id)?;
        Ok(OwnCases { inputs: own_cases(run, &pack, &problem)? })
    })
}

pub(super) fn own_cases(run: &Run, pack: &Pack, problem: &Problem) -> Result<Vec<String>> {
    let (kept, signature) = (Kept::of(run.home, pack, &problem.id)?, &problem.signature);
    let cases = kept.chosen.iter().filter_map(|case| case.typed(signature).ok());
    Ok(cases.map(|case| write_input(signature, &case.input)).collect())
}
