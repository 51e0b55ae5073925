//! Ranks a file's statements by which runs reach them.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;

use super::screen::{Screen, Timed};
use crate::runner::VariantRunner;
use crate::syntax::Reach;

const FAILING_RUNS: usize = 3;

pub struct Suspicion<'a> {
    statements: &'a [Range<usize>],
    /// For each failing run, the statements that it reached.
    failing: Vec<BTreeSet<usize>>,
    passing: BTreeSet<usize>,
}

impl<'a> Suspicion<'a> {
    /// `marked` runs the copy that `reach` describes.
    pub fn measure(reach: &'a Reach, screen: &Screen, marked: &mut VariantRunner) -> Result<Self> {
        let mut reached = |cases: &[Timed]| -> Result<_> {
            // A statement speaks up once in a process.
            marked.restart();
            let mut all = BTreeSet::new();
            for Timed { case, time } in cases {
                all.extend(Reach::numbers_in(&marked.run(case, *time)?.stderr));
            }
            Ok(all)
        };
        let mut failing: Vec<_> =
            screen.failing.chunks(1).take(FAILING_RUNS).map(&mut reached).collect::<Result<_>>()?;
        failing.retain(|it| !it.is_empty());
        Ok(Self { statements: &reach.statements, failing, passing: reached(&screen.passing)? })
    }

    /// What to add to the cost of an edit at `offset`.
    pub fn extra_cost(&self, offset: usize) -> f32 {
        let around = self.statements.iter().enumerate().filter(|(_, span)| span.contains(&offset));
        let Some((number, _)) = around.min_by_key(|(_, span)| span.len()) else { return 0.0 };
        match self.failing.iter().filter(|run| run.contains(&number)).count() {
            _ if self.failing.is_empty() => 0.0,
            0 => 3.0,
            some if some < self.failing.len() => 1.2,
            _ if !self.passing.is_empty() && !self.passing.contains(&number) => -0.4,
            _ => 0.0,
        }
    }
}
