//! A quick look at a copy: the smallest failing input first, under a tight limit. Nearly every
//! copy fails there, and only one that passes all of this is worth judging in full.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::model::{Value, Verdict};
use crate::problem::Case;
use crate::runner::{Suite, VariantRunner};

/// For a case that the original answered at once. Many copies never end.
const TIGHT: Duration = Duration::from_millis(15);
const TIMES_THE_ORIGINAL: u32 = 8;
/// A copy that has mended a case may take this many times as long.
const PATIENCE: u32 = 12;
const SAMPLED: usize = 60;
const SAMPLING: Duration = Duration::from_millis(300);
const QUICK: Duration = Duration::from_millis(5);
/// So many of the failing cases are tried before a copy is given up.
const CHANCES: usize = 3;

pub enum Screened {
    Failed,
    TooSlow,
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
}

impl<'a> Screen<'a> {
    /// `original` runs the file as it is, which is known to fail on `known`.
    pub fn new(suite: &'a Suite, known: &'a [Case], original: &mut VariantRunner) -> Result<Self> {
        let random = suite
            .random
            .as_ref()
            .map(|it| it.cases(suite.helpers()))
            .transpose()?
            .unwrap_or_default();
        let listed = suite.cases.iter().filter(|it| !it.is_generated && !it.is_unanswered);
        let mut sample =
            Vec::from_iter(listed.chain(random.iter().step_by(random.len() / SAMPLED + 1)));
        let size = |case: &Case| {
            case.input.iter().map(Value::bulk).sum::<usize>() + Suite::expected(case).bulk()
        };
        sample.sort_by_cached_key(|it| size(it));

        let mut screen = Self { failing: Vec::new(), passing: Vec::new(), random };
        let began = Instant::now();
        for case in sample.into_iter().take_while(|_| began.elapsed() < SAMPLING) {
            let tried = original.run(case, TIGHT * 3)?;
            let timed =
                Timed { case, time: (tried.took * TIMES_THE_ORIGINAL).clamp(TIGHT, TIGHT * 2) };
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
            let tried = original.run(case, TIGHT * PATIENCE)?;
            let time = match tried.verdict {
                Verdict::TimeLimit if case.is_generated => suite.limits.time / 5,
                Verdict::TimeLimit => TIGHT,
                _ => TIGHT.max(tried.took * 3),
            };
            screen.failing.insert(0, Timed { case, time });
        }
        Ok(screen)
    }

    pub fn look_at(&self, copy: &mut VariantRunner, is_given_time: bool) -> Result<Screened> {
        // Where only a large input fails, the small ones get rid of most copies sooner.
        let is_costly =
            self.failing.first().is_some_and(|it| it.case.is_generated || it.time > TIGHT * 2);
        for Timed { case, time } in self.passing.iter().filter(|_| is_costly) {
            if copy.run(case, *time)?.verdict.is_failure() {
                return Ok(Screened::Failed);
            }
        }
        let (mut failures, mut is_trusted) = (0, is_given_time);
        for Timed { case, time } in self.failing.iter().chain(&self.passing) {
            match copy.run(case, if is_trusted { *time * PATIENCE } else { *time })?.verdict {
                Verdict::Accepted => is_trusted = true,
                Verdict::WrongAnswer => failures += 1,
                Verdict::TimeLimit if !is_trusted && failures == 0 => return Ok(Screened::TooSlow),
                // A crash may cost a process, so only a copy that shows promise gets another.
                Verdict::RuntimeError if is_trusted => failures += 1,
                _ => return Ok(Screened::Failed),
            }
            if failures >= self.failing.len().max(1) || failures >= CHANCES && !is_trusted {
                return Ok(Screened::Failed);
            }
        }
        if failures > 0 {
            return Ok(Screened::Helped(failures as f32 / self.failing.len() as f32));
        }
        for case in self.random {
            match copy.run(case, TIGHT * PATIENCE * 4)?.verdict {
                Verdict::Accepted => {}
                Verdict::TimeLimit => return Ok(Screened::Failed),
                _ => return Ok(Screened::Helped(0.5)),
            }
        }
        Ok(Screened::Passed)
    }
}
