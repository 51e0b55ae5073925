//! `compare` from end to end: judge, race, and draw conclusions.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::claims::Bounds;
use super::schedule::{Samples, race};
use super::standing::{self, Claims, Standing, Timing};
use super::track::{Entrant, Ladder, SolutionTrack};
use super::{Claim, Formula};
use crate::catalogue::Pack;
use crate::language::Mode;
use crate::model::Language;
use crate::model::files::MIB;
use crate::problem::Case;
use crate::runner::{Runner, Solution, SolutionResult, Suite};

/// More than any of the languages needs for one string, number or list of an answer.
const BYTES_PER_VALUE: f64 = 250.0;
/// Stacks, allocator pools and code pages come and go by about this much.
const MEMORY_NOISE: f64 = 2.0 * MIB as f64;

pub struct Comparison<'a> {
    pub pack: &'a Pack,
    pub suite: &'a Suite,
    /// For judging and timing. Builds are not counted.
    pub budget: Duration,
    pub time_claim: Option<Formula>,
    pub space_claim: Option<Formula>,
}

impl Comparison<'_> {
    /// `progress` is told the share of the budget that is used.
    pub fn run(
        &self,
        runner: &Runner,
        solutions: &[Solution],
        progress: &dyn Fn(f64),
    ) -> Result<Vec<Standing>> {
        let problem = &self.suite.problem;
        let sizes = self.pack.sizes(problem)?;
        // Without a reference, only sizes whose answers are written down can be checked.
        let oracle = runner.oracle(self.pack, problem).ok();
        for solution in solutions {
            runner.build(solution, &problem.contract(), Mode::Optimised)?;
        }

        let began = Instant::now();
        let tick = || progress(began.elapsed().div_duration_f64(self.budget).min(1.0));
        let judged: Vec<_> = solutions
            .iter()
            .map(|s| runner.judge(s, self.suite).inspect(|_| tick()))
            .collect::<Result<_>>()?;
        let accepted = judged.iter().filter(|judged| judged.result.verdict.is_accepted());
        let has_files = solutions.iter().any(|solution| solution.approach.is_none());
        // If every file is wrong, there is nothing to set the references beside.
        let worthwhile =
            !has_files || accepted.clone().any(|judged| judged.result.approach.is_none());
        let programs = accepted.filter(|_| worthwhile).filter_map(|judged| judged.program.as_ref());
        let ladder = Ladder { suite: self.suite, sizes: &sizes, oracle: oracle.as_ref() };
        let mut track =
            SolutionTrack::new(programs, ladder, began + self.budget, &runner.cancel, &tick);
        let entrants = track.entrants.len();
        let samples = race(&mut track, entrants, sizes.len())?;

        let mut raced = track.entrants.iter().zip(samples);
        let mut standings = Vec::new();
        for result in judged.iter().map(|judged| &judged.result) {
            let run = result.verdict.is_accepted().then(|| raced.next()).flatten();
            let (sizes, notes) = run
                .as_ref()
                .map(|(entrant, samples)| timings(entrant, samples, &sizes))
                .unwrap_or_default();
            let space = run
                .map(|(entrant, _)| space(entrant, &sizes, &track.answer_values))
                .unwrap_or_default();
            let claimed = result.approach.is_none() || !has_files;
            let claims =
                if claimed { self.claims(result, &sizes, &space) } else { Claims::default() };
            let growth = standing::growth(&sizes);
            standings.push(Standing {
                result: SolutionResult {
                    notes: [&result.notes[..], &notes].concat(),
                    ..result.clone()
                },
                sizes,
                growth,
                claims,
                rank: None,
                most_like: None,
            });
        }
        standing::rank(&mut standings);
        Ok(standings)
    }

    fn claims(&self, result: &SolutionResult, sizes: &[Timing], space: &[Bounds]) -> Claims {
        let time: Vec<_> =
            sizes.iter().map(|t| Bounds { size: t.size, low: t.low(), high: t.high() }).collect();
        let test_space = |formula| {
            if result.language == Language::Java || result.language.runs_on_node() {
                Claim::cannot_tell(
                    formula,
                    "This runtime frees memory when it likes, so its peak says little about the code.",
                )
            } else if space.last().is_some_and(|largest| largest.low <= 0.0) {
                Claim::cannot_tell(
                    formula,
                    "Leaving out the answer itself, too little memory is used to measure.",
                )
            } else {
                Claim::test(formula, "memory beside the answer", space)
            }
        };
        let unranked =
            |formula| Claim::cannot_tell(formula, "Only an accepted solution is measured.");
        match result.verdict.is_accepted() {
            true => Claims {
                time: self.time_claim.as_ref().map(|formula| Claim::test(formula, "time", &time)),
                space: self.space_claim.as_ref().map(test_space),
            },
            false => Claims {
                time: self.time_claim.as_ref().map(unranked),
                space: self.space_claim.as_ref().map(unranked),
            },
        }
    }
}

fn timings(entrant: &Entrant, samples: &Samples, sizes: &[Case]) -> (Vec<Timing>, Vec<String>) {
    let steps =
        sizes.iter().zip(samples).zip(&entrant.memory).skip(entrant.remembers_from.unwrap_or(0));
    let timings =
        steps.map(|((case, samples), &(_, peak))| Timing::new(case.size(), samples, peak));
    let stopped = entrant
        .stopped
        .as_ref()
        .map(|how| format!("passes the problem's cases and stays accepted, but {how}."));
    let remembers = entrant
        .remembers_from
        .map(|_| "remembers its answers, so each sample is a first call in a new process.".into());
    (timings.collect(), stopped.into_iter().chain(remembers).collect())
}

/// The least and the most memory that can have gone on anything but the answer.
fn space(entrant: &Entrant, timings: &[Timing], answer_values: &[usize]) -> Vec<Bounds> {
    let steps = entrant.memory.iter().zip(answer_values).skip(entrant.remembers_from.unwrap_or(0));
    let bounds = |(timing, (&(idle, peak), &values)): (&Timing, (&(u64, u64), &usize))| {
        let used = peak.saturating_sub(idle) as f64;
        let low = (used - values as f64 * BYTES_PER_VALUE - MEMORY_NOISE).max(0.0);
        Bounds { size: timing.size, low, high: used + MEMORY_NOISE }
    };
    timings.iter().zip(steps).map(bounds).collect()
}
