//! Judges a roster in parallel, and then once more, alone, whatever the crowd may have harmed.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Context, Result};

use super::roster::Entry;
use super::{Graded, Roster};
use crate::language::Lacking;
use crate::model::files::shown;
use crate::runner::{Judged, Policy, Runner, Solution, Suite};

/// Up to this many submissions keep their diffs and all their prints.
const SMALL_CLASS: usize = 20;

pub struct Grader<'a> {
    pub runner: &'a Runner,
    /// By problem.
    pub suites: &'a BTreeMap<String, Suite>,
    pub policy: Policy,
    pub jobs: usize,
}

impl Grader<'_> {
    /// The results in the order of their paths. `progress` is told how many entries are done.
    pub fn grade(&self, roster: Roster, progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<Graded>> {
        let Roster { entries, invalid: mut graded, .. } = roster;
        // A missing toolchain stops everything now, and never becomes anyone's score.
        entries.iter().try_for_each(|entry| {
            self.runner.prepare(entry.language, self.suites[&entry.problem].problem.overflow)
        })?;

        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let settle = |entry: &Entry, judged: Judged| {
            progress(done.fetch_add(1, Ordering::Relaxed) + 1);
            let mut shared = Graded::new(judged.result);
            if entries.len() > SMALL_CLASS {
                shared.slim();
            }
            let named = |path: &std::path::PathBuf| Graded {
                result: shared.result.renamed(&path.to_string_lossy()),
                ..shared
            };
            entry.paths.iter().map(named).collect::<Vec<_>>()
        };
        let work = || {
            let (mut graded, mut doubtful) = (Vec::new(), Vec::new());
            while let Some(entry) = entries.get(next.fetch_add(1, Ordering::Relaxed)) {
                match self.judge(entry, self.jobs > 1 && entries.len() > 1) {
                    _ if self.runner.cancel.check().is_err() => break,
                    Ok(judged) if !judged.starved => graded.extend(settle(entry, judged)),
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

        for (share, doubtful) in shares {
            graded.extend(share);
            for entry in doubtful {
                match self.judge(entry, false) {
                    Ok(judged) => graded.extend(settle(entry, judged)),
                    // As with a missing toolchain, it must not become a score.
                    Err(error) if error.is::<Lacking>() => {
                        return Err(error.context(shown(&entry.paths[0])));
                    }
                    Err(error) => graded.extend(self.unjudgeable(entry, &error)?),
                }
            }
        }
        self.runner.cancel.check()?;
        graded.sort_by(|a, b| Path::new(&a.result.solution).cmp(Path::new(&b.result.solution)));
        Ok(graded)
    }

    fn judge(&self, entry: &Entry, crowded: bool) -> Result<Judged> {
        let solution = Solution::read(&entry.paths[0])?.anonymous();
        self.runner.judge_under(
            &solution,
            &self.suites[&entry.problem],
            Policy { crowded, ..self.policy },
        )
    }

    /// If a right solution passes in the same language, the fault was the submission's.
    fn unjudgeable(&self, entry: &Entry, error: &anyhow::Error) -> Result<Vec<Graded>> {
        self.runner.trial(entry.language).with_context(|| {
            format!("{} does not work here, so nothing was graded; if `kata doctor` passes, try --no-confinement", entry.language.title())
        })?;
        let reason = if self.policy.hide_graded {
            "it could not be judged".into()
        } else {
            format!("{error:#}")
        };
        Ok(entry
            .paths
            .iter()
            .map(|path| Graded::invalid(path, entry.language, reason.clone()))
            .collect())
    }
}
