//! `compare` from end to end: judge, count space, race, and draw conclusions.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::analysis::Analysis;
use super::schedule::race;
use super::standing::{Climb, Standing, Timing};
use super::track::{Entrant, SolutionTrack, Venue};
use super::{Formula, expected_bound, ranking, space};
use crate::inputs::OwnPrograms;
use crate::language::{Built, Mode, Program};
use crate::problem::{Case, Ladder};
use crate::runner::{Judged, Runner, Solution, SolutionResult, Suite};
use crate::syntax::Source;

/// The most of the budget that goes on each of these. The main ladder's race has all the rest.
const JUDGING: f64 = 0.3;
const COUNTING_SPACE: f64 = 0.3;
const OTHER_LADDERS: f64 = 0.2;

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
    remembers: bool,
    /// Only for one that claims are about: its counting build, and a climb for each ladder.
    counting: Option<&'a Program>,
    climbs: Vec<Climb>,
    /// The inputs of the ladders on which it gave a wrong answer or crashed.
    failures: Vec<Case>,
}

/// One entrant's times on one ladder.
struct Times {
    sizes: Vec<Timing>,
    /// How it failed on the size after those, if it did.
    stopped: Option<String>,
    failure: Option<Case>,
    remembers: bool,
}

impl Competitor<'_> {
    fn standing(mut self, judged: &Judged, times: Times) -> Standing {
        let mut result = judged.result.clone();
        if let Some(how) = &times.stopped {
            result.notes.push(format!("passes the problem's cases and stays accepted, but {how}."));
        }
        if times.remembers {
            let note = "remembers its answers, so each sample is a first call in a new process.";
            result.notes.push(note.into());
        }
        self.climbs.iter_mut().take(1).for_each(|main| times.enter_in(main));
        Standing { ladders: self.climbs, ..Standing::new(result, times.sizes) }
    }
}

impl Times {
    fn enter_in(&self, climb: &mut Climb) {
        climb.sizes.clone_from(&self.sizes);
        // The space that went on a wrong answer says nothing.
        if self.stopped.is_some() {
            climb.space.truncate(self.sizes.len());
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
                    remembers: Source::parse(*language, text.clone()).has_lasting_cache(),
                    counting: counting.as_ref(),
                    climbs: ladders.iter().filter(|_| is_claimant(place)).map(climb).collect(),
                    failures: Vec::new(),
                })
            })
            .collect();

        let spent: Duration = accepted.iter().map(|&at| judged[at].took).sum();
        let began = Instant::now() - spent.min(self.budget.mul_f64(JUDGING));
        let tick = || progress(began.elapsed().div_duration_f64(self.budget).min(1.0));
        let venue = Venue { suite: self.suite, oracle: oracle.as_ref(), runner, tick: &tick };
        self.count_space(&mut field, &ladders, venue)?;
        let refunded = self.time_other_ladders(&mut field, &ladders, venue)?;
        let (times, _) = time(field.iter(), &ladders[0], venue, began + self.budget + refunded)?;

        let mut standings =
            Vec::from_iter(judged.iter().map(|it| Standing::new(it.result.clone(), Vec::new())));
        for (mut competitor, times) in field.into_iter().zip(times) {
            let place = competitor.place;
            competitor.failures.extend(times.failure.clone());
            standings[place] =
                match self.failure(runner, &solutions[place], &competitor.failures)? {
                    Some(result) => Standing::new(result, Vec::new()),
                    None => competitor.standing(&judged[place], times),
                };
        }
        let (time_claims, space_claims) = (&*self.time_claims, &*self.space_claims);
        let analysis = Analysis { problem, ladders: &ladders, expected, time_claims, space_claims };
        (0..standings.len())
            .filter(|&at| is_claimant(at))
            .for_each(|at| analysis.conclude(&mut standings[at]));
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

    /// Gives the time that was refunded.
    fn time_other_ladders(
        &self,
        field: &mut [Competitor],
        ladders: &[Ladder],
        venue: Venue,
    ) -> Result<Duration> {
        let mut refunded = Duration::ZERO;
        for (at, ladder) in ladders.iter().enumerate().skip(1) {
            let allowed = self.budget.mul_f64(OTHER_LADDERS / (ladders.len() - 1) as f64);
            let claimants = field.iter().filter(|it| !it.climbs.is_empty());
            let (times, refund) = time(claimants, ladder, venue, Instant::now() + allowed)?;
            refunded += refund;
            // A failure past the constraints deserves no remark here, since these go far past them.
            for (competitor, times) in
                field.iter_mut().filter(|it| !it.climbs.is_empty()).zip(times)
            {
                times.enter_in(&mut competitor.climbs[at]);
                competitor.failures.extend(times.failure);
            }
        }
        Ok(refunded)
    }
}

/// With the time that was refunded.
fn time<'a>(
    field: impl Iterator<Item = &'a Competitor<'a>>,
    ladder: &'a Ladder,
    venue: Venue<'a>,
    deadline: Instant,
) -> Result<(Vec<Times>, Duration)> {
    let entrants: Vec<_> = field.map(|it| Entrant::new(it.program, it.remembers)).collect();
    let count = entrants.len();
    let mut track = SolutionTrack::new(entrants, venue, &ladder.cases, deadline);
    let lanes = race(&mut track, count, ladder.cases.len())?;
    let times = track.entrants.iter().zip(lanes).map(|(entrant, lane)| {
        let timings = lane.samples.iter().enumerate().map(|(step, samples)| Timing {
            freeing_ns: entrant.freeing[step].as_nanos() as f64,
            ..Timing::new(ladder.cases[step].size(), samples, entrant.memory[step])
        });
        Times {
            sizes: timings.collect(),
            stopped: entrant.stopped.clone(),
            failure: entrant.failed_at.map(|step| ladder.cases[step].clone()),
            remembers: lane.remembers,
        }
    });
    Ok((times.collect(), track.deadline - deadline))
}
