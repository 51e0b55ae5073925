//! `compare` from end to end: judge, count space, race, and draw conclusions.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::analysis::Analysis;
use super::schedule::{Lane, race};
use super::standing::{Climb, Standing, Timing};
use super::track::{Entrant, Log, SolutionTrack, Venue};
use super::{Formula, expected_bound, ranking, space};
use crate::inputs::OwnPrograms;
use crate::language::{Built, Mode, Program};
use crate::problem::{Case, Ladder};
use crate::runner::{Judged, Runner, Solution, SolutionResult, Suite};
use crate::syntax::Source;

/// The most of the budget that goes on each of these. The race has all the rest.
const JUDGING: f64 = 0.3;
const COUNTING_SPACE: f64 = 0.3;

pub struct Comparison<'a> {
    pub suite: &'a Suite,
    /// For judging and measuring. Builds are not counted, and neither is what comes to nothing.
    pub budget: Duration,
    pub time_claims: Vec<Formula>,
    pub space_claims: Vec<Formula>,
}

/// An accepted solution, on its way through the measurements.
struct Competitor<'a> {
    /// Among the solutions.
    place: usize,
    program: &'a Program,
    /// Claims are about it.
    is_claimant: bool,
    remembers: bool,
    /// Only a claimant's.
    counting: Option<&'a Program>,
    climbs: Vec<Climb>,
    /// How it failed on the main ladder, if it did.
    stopped: Option<String>,
    /// The inputs of the ladders on which it gave a wrong answer or crashed.
    failures: Vec<Case>,
}

impl Competitor<'_> {
    fn standing(self, judged: &Judged) -> Standing {
        let mut result = judged.result.clone();
        if let Some(how) = &self.stopped {
            result.notes.push(format!("passes the problem's cases and stays accepted, but {how}."));
        }
        if self.remembers {
            let note = "remembers its answers, so each sample is a first call in a new process.";
            result.notes.push(note.into());
        }
        Standing::new(result, self.climbs)
    }

    fn enter(&mut self, at: usize, lane: &Lane, log: &Log, venue: Venue) {
        let (cases, signature) = (&venue.ladders[at].cases, &venue.suite.problem.signature);
        let timing = |(step, samples): (usize, &Vec<f64>)| Timing {
            calls: Some(signature.call_count(&cases[step].input)).filter(|&calls| calls > 0),
            freeing_ns: log.freeing[step].as_nanos() as f64,
            peak_memory_bytes: log.memory[step].bytes,
            peak_is_shared: log.memory[step].is_shared,
            ..Timing::new(cases[step].size(), samples)
        };
        let climb = &mut self.climbs[at];
        climb.sizes = lane.samples.iter().enumerate().map(timing).collect();
        climb.has_failed = log.stopped.is_some();
        // The space that went on a wrong answer says nothing.
        if climb.has_failed {
            climb.space.retain(|it| climb.sizes.iter().any(|timed| timed.size == it.size));
        }
        self.failures.extend(log.failed_at.map(|step| cases[step].clone()));
        // The other ladders go far past the constraints, where a failure deserves no remark.
        if at == 0 {
            self.stopped.clone_from(&log.stopped);
        }
    }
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
        let expected = expected_bound(problem)?;
        let ladders = runner.helpers(self.suite).ladders()?;
        // Without a reference, only sizes whose answers are written down can be checked.
        let oracle = runner.oracle(&self.suite.pack, problem).ok();
        let has_files = solutions.iter().any(|solution| solution.approach.is_none());
        let is_claimant = |at: usize| solutions[at].approach.is_none() || !has_files;
        let judged = self.judge(runner, solutions)?;
        let mut accepted =
            Vec::from_iter((0..judged.len()).filter(|&at| judged[at].result.verdict.is_accepted()));
        // If every file is wrong, there is nothing to set the references beside.
        if !accepted.iter().any(|&at| is_claimant(at)) {
            accepted.clear();
        }
        let counting: Vec<_> = (accepted.iter())
            .map(|&at| {
                is_claimant(at).then(|| self.counting_build(runner, &solutions[at])).flatten()
            })
            .collect();
        let mut field: Vec<_> = (accepted.iter().zip(&counting))
            .filter_map(|(&place, counting)| {
                let Solution { language, text, .. } = &solutions[place];
                let climb = |it: &Ladder| Climb {
                    variable: it.climbs.clone(),
                    about: it.about.clone(),
                    ..Climb::default()
                };
                Some(Competitor {
                    place,
                    program: judged[place].program.as_ref()?,
                    is_claimant: is_claimant(place),
                    remembers: Source::parse(*language, text.clone()).has_lasting_cache(),
                    counting: counting.as_ref(),
                    climbs: ladders.iter().map(climb).collect(),
                    stopped: None,
                    failures: Vec::new(),
                })
            })
            .collect();

        let spent: Duration = accepted.iter().map(|&at| judged[at].took).sum();
        let began = Instant::now() - spent.min(self.budget.mul_f64(JUDGING));
        let tick = || progress(began.elapsed().div_duration_f64(self.budget).min(1.0));
        let (suite, ladders) = (self.suite, &ladders[..]);
        let venue = Venue { suite, ladders, oracle: oracle.as_ref(), runner, tick: &tick };
        self.count_space(&mut field, ladders, venue)?;
        time(&mut field, venue, began + self.budget)?;

        let mut standings =
            Vec::from_iter(judged.iter().map(|it| Standing::new(it.result.clone(), Vec::new())));
        for competitor in field {
            let place = competitor.place;
            standings[place] =
                match self.failure(runner, &solutions[place], &competitor.failures)? {
                    Some(result) => Standing::new(result, Vec::new()),
                    None => competitor.standing(&judged[place]),
                };
        }
        let (time_claims, space_claims) = (&*self.time_claims, &*self.space_claims);
        let analysis = Analysis { problem, ladders, expected, time_claims, space_claims };
        for (at, standing) in standings.iter_mut().enumerate() {
            analysis.conclude(standing, is_claimant(at));
        }
        ranking::rank(&mut standings);
        Ok(standings)
    }

    fn judge(&self, runner: &Runner, solutions: &[Solution]) -> Result<Vec<Judged>> {
        let (small, listed) = (self.suite.small_cases(), self.suite.only(self.suite.cases.clone()));
        // `verify` has tried the references on random inputs.
        let suite = |solution: &Solution| match solution.approach {
            None => self.suite,
            Some(_) if solution.is_too_slow_for(&self.suite.problem) => &small,
            Some(_) => &listed,
        };
        solutions.iter().map(|solution| runner.judge(solution, suite(solution))).collect()
    }

    /// A ladder may go past the problem's limits. A failure within them is one like any other.
    fn failure(
        &self,
        runner: &Runner,
        solution: &Solution,
        failures: &[Case],
    ) -> Result<Option<SolutionResult>> {
        for case in failures {
            if runner.helpers(self.suite).breach(&case.input)?.is_some() {
                continue;
            }
            let cases = [&self.suite.cases[..], std::slice::from_ref(case)].concat();
            let result = runner.judge(solution, &runner.answered(self.suite.only(cases))?)?.result;
            if result.verdict.is_mistake() {
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    /// A file with an allocator of its own cannot have one.
    fn counting_build(&self, runner: &Runner, solution: &Solution) -> Option<Program> {
        match runner.build(solution, &self.suite.problem.contract(), Mode::Counting) {
            Ok(Built::Program(program)) => Some(*program),
            _ => None,
        }
    }

    /// Each climb gets an equal part of what the earlier ones have left. The main ladder goes last.
    fn count_space(
        &self,
        field: &mut [Competitor],
        ladders: &[Ladder],
        venue: Venue,
    ) -> Result<()> {
        let deadline = Instant::now() + self.budget.mul_f64(COUNTING_SPACE);
        let mut climbs_left =
            (field.iter().filter(|it| it.counting.is_some()).count() * ladders.len()) as u32;
        for (at, ladder) in ladders.iter().enumerate().rev() {
            for competitor in field.iter_mut() {
                let Some(program) = competitor.counting else { continue };
                let allowed = deadline.saturating_duration_since(Instant::now()) / climbs_left;
                competitor.climbs[at].space = space::climb(
                    program,
                    ladder,
                    self.suite.limits,
                    allowed,
                    &venue.runner.cancel,
                )?;
                climbs_left -= 1;
                (venue.tick)();
            }
        }
        Ok(())
    }
}

fn time<'a>(field: &mut [Competitor<'a>], venue: Venue<'a>, deadline: Instant) -> Result<()> {
    let steps = Vec::from_iter(venue.ladders.iter().map(|ladder| ladder.cases.len()));
    let entrant = |it: &Competitor<'a>| Entrant::new(it.program, it.remembers, steps.len());
    let mut track = SolutionTrack::new(field.iter().map(entrant).collect(), venue, deadline);
    let favoured = Vec::from_iter(field.iter().map(|it| it.is_claimant));
    let records = race(&mut track, &favoured, &steps)?;
    for ((competitor, entrant), record) in field.iter_mut().zip(&track.entrants).zip(records) {
        competitor.remembers = record.remembers;
        for (at, (lane, log)) in record.lanes.iter().zip(&entrant.logs).enumerate() {
            competitor.enter(at, lane, log, venue);
        }
    }
    Ok(())
}
