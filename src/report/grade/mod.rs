//! The reports of `kata grade`. Each keeps whatever a submission is called or prints as text.

pub mod actions;
pub mod csv;
pub mod junit;
pub mod markdown;
pub mod terminal;

use crate::grade::Graded;
use crate::model::text::{count, grouped, one_line, shorten};

pub struct Class<'a> {
    pub results: &'a [Graded],
    pub min_score: f64,
}

impl Class<'_> {
    pub fn passes(&self, graded: &Graded) -> bool {
        graded.score >= self.min_score
    }

    pub fn all_pass(&self) -> bool {
        self.results.iter().all(|graded| self.passes(graded))
    }

    fn summary(&self) -> String {
        let passed = self.results.iter().filter(|graded| self.passes(graded)).count();
        let mean =
            self.results.iter().map(|graded| graded.score).sum::<f64>() / self.results.len() as f64;
        let all = count(self.results.len(), "submission");
        format!(
            "{} of {all} reached {}; the mean score is {mean:.1}",
            grouped(passed),
            self.min_score
        )
    }
}

/// What went wrong, in one line.
fn reason(graded: &Graded) -> String {
    let message = &graded.result.message;
    let complaint = message.lines().find(|line| {
        graded.result.verdict == crate::model::Verdict::CompileError && line.contains("rror")
    });
    shorten(&one_line(complaint.or(message.lines().next()).unwrap_or_default()), 200)
}
