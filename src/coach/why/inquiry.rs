//! From a file to its verdict, and then to its fault.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::clock::watched;
use super::leads::Leads;
use super::search::Search;
use super::{Explanation, Finding, Outcome};
use crate::language::{Confinement, UNWRITTEN};
use crate::model::Verdict;
use crate::process::{self, Cancel, Interrupted};
use crate::runner::{AfterFailure, Judged, Policy, Runner, Solution, SolutionResult, Suite};
use crate::syntax::{Doubt, Source, Submission};

pub const USUAL_BUDGET: Duration = Duration::from_secs(10);
/// The number of edits grows faster than a file does.
const MAX_KIB: usize = 16;
const MAX_DEPTH: usize = 100;
const TICK: Duration = Duration::from_millis(25);

pub struct Inquiry<'a> {
    pub runner: &'a Runner,
    pub solution: &'a Solution,
    pub suite: &'a Suite,
    /// For the search, which begins once the file has its verdict.
    pub budget: Duration,
    /// Is told the share of the budget that is spent, and how many edits were tried.
    pub progress: &'a (dyn Fn(f64, usize) + Sync),
}

impl Inquiry<'_> {
    /// The file's result, and what was found.
    pub fn make(&self) -> Result<(SolutionResult, Explanation)> {
        let source = Submission::read(self.solution.language, &self.solution.text).source;
        let can_confine = process::confinement_obstacle().is_none();
        let refusal = refusal(&source, can_confine);
        let runner = if refusal.is_none() && can_confine {
            self.runner.within(Confinement::keeping([]))
        } else {
            self.runner.clone()
        };
        let policy = Policy { after_failure: AfterFailure::Hurry, ..Policy::default() };
        let Judged { result, program, .. } =
            runner.judge_under(self.solution, self.suite, policy)?;
        let refused = |reason: &str| Outcome::NotTried { reason: reason.to_owned() }.into();
        let is_unwritten = result.message.contains(UNWRITTEN.trim_matches('"'));
        let finding: Finding = match (refusal, &program) {
            _ if !result.verdict.is_failure() => Outcome::NotFailing.into(),
            _ if is_unwritten => refused("the solution is not written yet"),
            (Some(reason), Some(_)) => refused(&reason),
            (None, Some(program)) if result.verdict != Verdict::CompileError => {
                let mut runner = runner.clone();
                runner.cancel = runner.cancel.for_a_part();
                let search = Search::new(
                    &runner,
                    self.solution,
                    self.suite,
                    &source,
                    program,
                    &result,
                    can_confine,
                );
                self.within_the_budget(&search, &runner.cancel)?
            }
            _ => refused("the file must compile first"),
        };
        let mut explanation = Explanation::from(finding);
        if let Some(program) = program.filter(|_| explanation.fault.is_none() && !is_unwritten) {
            Leads::add(&mut explanation, &runner, self.suite, &program, &result, self.budget)?;
        }
        Ok((result, explanation))
    }

    fn within_the_budget(&self, search: &Search, stop: &Cancel) -> Result<Finding> {
        let began = Instant::now();
        let look = || {
            let spent = search.clock.share_of(self.budget, began.elapsed());
            (self.progress)(spent.min(1.0), search.tried());
            if spent >= 1.0 || search.is_settled() {
                stop.cancel();
            }
        };
        let outcome = watched(TICK, look, || search.run());
        self.runner.cancel.check()?;
        let exhausted = match outcome {
            Err(error) if !error.is::<Interrupted>() => return Err(error),
            outcome => outcome.is_ok(),
        };
        let (tried, seconds) = (search.tried(), began.elapsed().as_secs_f64());
        Ok(match search.fault() {
            None => Outcome::NoneFound { tried, seconds, exhausted }.into(),
            fault => Finding { fault, search: Outcome::Found },
        })
    }
}

fn refusal(source: &Source, can_confine: bool) -> Option<String> {
    if source.text.trim().len() > MAX_KIB << 10 {
        return Some(format!("the file is larger than {MAX_KIB} KiB"));
    }
    if source.nests_deeper_than(MAX_DEPTH) {
        return Some(format!("its code nests more than {MAX_DEPTH} deep"));
    }
    if !can_confine {
        let Doubt { line, code } = source.doubt()?;
        let what = code.map_or("code that kata cannot read".into(), |code| format!("`{code}`"));
        return Some(format!(
            "line {line} uses {what}, which is not known to be harmless, and this system cannot \
             confine an edited copy"
        ));
    }
    let (name, line) = source.way_out()?;
    Some(format!(
        "line {line} uses `{name}`, and an edit could do harm through files, processes or the network"
    ))
}
