//! Judges a roster in parallel, and then once more, alone, whatever the crowd may have harmed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Result, anyhow};

use super::roster::Entry;
use super::{Graded, Roster, Suites};
use crate::language::Lacking;
use crate::measure::{PACE_BUDGET, Pacer};
use crate::model::{Language, Verdict};
use crate::runner::{Judged, Policy, Runner, Solution};

/// Up to this many submissions keep their diffs and all their prints.
const SMALL_CLASS: usize = 20;
/// Nobody waits for one file's pace, and other files may share its CPU.
const PATIENCE: u32 = 3;

pub struct Grader<'a> {
    pub runner: &'a Runner,
    pub suites: &'a Suites,
    pub policy: Policy,
    /// Also measure that of each accepted file.
    pub pace: bool,
    pub jobs: usize,
}

impl Grader<'_> {
    /// The results in the order of their paths. `progress` is told how many entries are done.
    pub fn grade(&self, roster: Roster, progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<Graded>> {
        let Roster { entries, settled, .. } = roster;
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let settle = |entry: &Entry, outcome| {
            progress(done.fetch_add(1, Ordering::Relaxed) + 1);
            self.results(entry, outcome, entries.len() > SMALL_CLASS)
        };
        let work = || {
            let (mut graded, mut doubtful) = (Vec::new(), Vec::new());
            while let Some(entry) = entries.get(next.fetch_add(1, Ordering::Relaxed)) {
                match self.judge(entry, self.jobs > 1 && entries.len() > 1) {
                    _ if self.runner.cancel.check().is_err() => break,
                    Ok(judged) if !judged.starved => graded.extend(settle(entry, Ok(judged))),
                    _ => doubtful.push(entry),
                }
            }
            (graded, doubtful)
        };
        let shares: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> =
                (0..self.jobs.min(entries.len())).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });

        let mut graded = Vec::new();
        for (share, doubtful) in shares {
            graded.extend(share);
            for entry in doubtful {
                self.runner.cancel.check()?;
                graded.extend(settle(entry, self.judge(entry, false)));
            }
        }
        for language in Language::ALL {
            self.excuse_a_broken_toolchain(language, &mut graded);
        }
        self.runner.cancel.check()?;
        graded.extend(settled);
        graded.sort_by(|a, b| a.source.path.cmp(&b.source.path));
        Ok(graded)
    }

    fn judge(&self, entry: &Entry, crowded: bool) -> Result<Judged> {
        let suite = self.suites.of(&entry.problem)?;
        let solution = Solution::read(&entry.sources[0].path)?.anonymous();
        let judge = || {
            let mut judged =
                self.runner.judge_under(&solution, suite, Policy { crowded, ..self.policy })?;
            let is_paced = self.pace && judged.result.verdict.is_accepted();
            if let Some(program) = judged.program.as_ref().filter(|_| is_paced) {
                let pacer = Pacer { runner: self.runner, suite, budget: PACE_BUDGET * PATIENCE };
                // It must not cost the score.
                judged.result.pace = pacer.measure(&solution, program).unwrap_or_default();
            }
            Ok(judged)
        };
        catch_unwind(AssertUnwindSafe(judge))
            .unwrap_or_else(|_| Err(anyhow!("kata broke down on this file")))
    }

    /// One for each of the entry's files.
    fn results(&self, entry: &Entry, outcome: Result<Judged>, slims: bool) -> Vec<Graded> {
        let sources = entry.sources.iter();
        match outcome {
            Ok(judged) => {
                let mut shared = Graded::new(&entry.sources[0], judged.result);
                if slims {
                    shared.slim();
                }
                sources.map(|source| shared.copied_for(source)).collect()
            }
            Err(error) => {
                let reason = self.reason(&error);
                sources.map(|source| Graded::not_judged(source, &entry.problem, &reason)).collect()
            }
        }
    }

    fn reason(&self, error: &anyhow::Error) -> String {
        // Any other may quote a case, or the solution's answer to it.
        if self.policy.hide_graded && !error.is::<Lacking>() {
            "it could not be judged; run without --hide-cases to see why".into()
        } else {
            format!("{error:#}")
        }
    }

    /// A toolchain that fails only when confined looks like a class whose files all fail. So where
    /// no file of a language passes a case, a right solution is tried.
    fn excuse_a_broken_toolchain(&self, language: Language, graded: &mut [Graded]) {
        let own = Vec::from_iter(graded.iter_mut().filter(|it| it.result.language == language));
        let has_run =
            |it: &&mut Graded| it.result.passed > 0 || it.result.verdict == Verdict::WrongAnswer;
        if own.is_empty() || own.iter().any(has_run) {
            return;
        }
        let Err(error) = self.runner.trial(language) else { return };
        let reason = if error.is::<Lacking>() {
            format!("{error:#}")
        } else {
            let advice = "if `kata doctor` passes, try --no-confinement";
            format!("{} does not work here; {advice}\n{error:#}", language.title())
        };
        for graded in own {
            *graded = Graded::not_judged(&graded.source, &graded.result.problem, &reason);
        }
    }
}
