//! A quick look at a copy: the smallest failing input first, under a tight limit. Nearly every
//! copy fails there, and only one that passes all of this is worth judging in full.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::queue::Candidate;
use crate::model::{Value, Verdict};
use crate::problem::Case;
use crate::runner::{Runner, Suite, VariantRunner};

/// The most for a case that the original answered at once. Many copies never end.
const TIGHT: Duration = Duration::from_millis(30);
const TIMES_THE_ORIGINAL: u32 = 6;
/// A copy that ran out of time gets this many times as long on its second chance.
const SECOND_CHANCE: u32 = 8;
/// What a copy that has mended a case gets on top.
const PATIENCE: Duration = Duration::from_millis(200);
const SAMPLED: usize = 60;
const SAMPLING: Duration = Duration::from_millis(300);
const QUICK: Duration = Duration::from_millis(5);
/// So many of the failing cases are tried before a copy is given up.
const CHANCES: usize = 4;
/// So many of the passing cases tell what harm a copy does.
const PROBES: usize = 6;

pub enum Screened {
    Failed,
    TooSlow,
    /// It mends nothing, and fails this share of what the original passes.
    Unhelpful(f32),
    /// It leaves this share of the original's failures.
    Helped(f32),
    Passed,
}

/// A case, with the time that a copy gets for it.
pub struct Timed<'a> {
    pub case: &'a Case,
    pub time: Duration,
}

pub struct Screen<'a> {
    /// Those that the original fails, the smallest first.
    pub failing: Vec<Timed<'a>>,
    pub passing: Vec<Timed<'a>>,
    random: &'a [Case],
    /// The original crashes, so a copy that does is no worse.
    crashes: bool,
}

impl<'a> Screen<'a> {
    /// `original` runs the file as it is, which is known to fail on `known`.
    pub fn new(
        runner: &Runner,
        suite: &'a Suite,
        known: &'a [Case],
        original: &mut VariantRunner,
    ) -> Result<Self> {
        let random = suite
            .random
            .as_ref()
            .map(|it| it.cases(runner.helpers(suite)))
            .transpose()?
            .unwrap_or_default();
        let listed = suite.cases.iter().filter(|it| !it.is_generated && !it.is_unanswered);
        let mut sample =
            Vec::from_iter(listed.chain(random.iter().step_by(random.len() / SAMPLED + 1)));
        let size = |case: &Case| {
            case.input.iter().map(Value::bulk).sum::<usize>() + Suite::expected(case).bulk()
        };
        sample.sort_by_cached_key(|it| size(it));

        let mut screen = Self { failing: Vec::new(), passing: Vec::new(), random, crashes: false };
        let (began, least) = (Instant::now(), original.least_time());
        for case in sample.into_iter().take_while(|_| began.elapsed() < SAMPLING) {
            let tried = original.run(case, TIGHT)?;
            screen.crashes |= tried.verdict == Verdict::RuntimeError;
            let timed = Timed { case, time: (tried.took * TIMES_THE_ORIGINAL).clamp(least, TIGHT) };
            match tried.verdict {
                Verdict::Accepted if tried.took < QUICK => screen.passing.push(timed),
                // It may only be slow. If it never ends, it is among those that are known.
                Verdict::Accepted | Verdict::TimeLimit => {}
                _ => screen.failing.push(timed),
            }
        }
        let smallest = screen.failing.first().map_or(usize::MAX, |it| size(it.case));
        if let Some(case) = known.iter().min_by_key(|it| size(it)).filter(|it| size(it) < smallest)
        {
            let tried = original.run(case, PATIENCE)?;
            let time = match tried.verdict {
                Verdict::TimeLimit if case.is_generated => suite.limits.time / 5,
                Verdict::TimeLimit => least * 2,
                _ => least.max(tried.took * 3),
            };
            screen.failing.insert(0, Timed { case, time });
        }
        Ok(screen)
    }

    /// The copy gets `extra` time on top for each case.
    pub fn look_at(
        &self,
        copy: &mut VariantRunner,
        candidate: Candidate,
        extra: Duration,
    ) -> Result<Screened> {
        // Where only a large input fails, the small ones get rid of most copies sooner.
        let is_costly =
            self.failing.first().is_some_and(|it| it.case.is_generated || it.time > TIGHT);
        for Timed { case, time } in self.passing.iter().filter(|_| is_costly) {
            if copy.run(case, *time * 3 + extra)?.verdict.is_failure() {
                return Ok(Screened::Failed);
            }
        }
        let times = if candidate.is_given_time { SECOND_CHANCE } else { 1 };
        let (mut failures, mut has_mended) = (0, false);
        for Timed { case, time } in self.failing.iter().chain(&self.passing) {
            let time = *time * times + extra + if has_mended { PATIENCE } else { Duration::ZERO };
            match copy.run(case, time)?.verdict {
                Verdict::Accepted => {
                    has_mended = true;
                    continue;
                }
                Verdict::TimeLimit if !has_mended && failures == 0 => return Ok(Screened::TooSlow),
                Verdict::WrongAnswer => failures += 1,
                // A crash may cost a process, so only a copy that shows promise gets another.
                Verdict::RuntimeError if has_mended => failures += 1,
                Verdict::RuntimeError if self.crashes => return Ok(Screened::Unhelpful(0.5)),
                _ => return Ok(Screened::Failed),
            }
            // How near it comes matters only for finding it a partner.
            if !candidate.is_single() {
                return Ok(Screened::Failed);
            }
            if failures >= self.failing.len().max(1) || failures >= CHANCES && !has_mended {
                return self.harm(copy);
            }
        }
        if failures > 0 {
            return Ok(Screened::Helped(failures as f32 / self.failing.len() as f32));
        }
        for case in self.random {
            match copy.run(case, PATIENCE * 4)?.verdict {
                Verdict::Accepted => {}
                Verdict::TimeLimit => return Ok(Screened::Failed),
                _ => return Ok(Screened::Helped(0.5)),
            }
        }
        Ok(Screened::Passed)
    }

    fn harm(&self, copy: &mut VariantRunner) -> Result<Screened> {
        let mut failures = 0;
        for Timed { case, time } in self.passing.iter().step_by(self.passing.len() / PROBES + 1) {
            match copy.run(case, *time)?.verdict {
                Verdict::Accepted => {}
                Verdict::WrongAnswer => failures += 1,
                _ => return Ok(Screened::Unhelpful(1.0)),
            }
        }
        Ok(Screened::Unhelpful(failures as f32 / PROBES as f32))
    }
}
