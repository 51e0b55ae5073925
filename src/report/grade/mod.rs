//! The reports of `kata grade`. Each keeps whatever a submission is called or prints as text.

pub mod actions;
pub mod csv;
pub mod junit;
pub mod markdown;
pub mod terminal;

use crate::grade::{Class, Graded, Student};
use crate::model::Verdict;
use crate::model::text::{count, grouped, one_line, shorten};

impl Class {
    /// The verdict whose mark stands beside a score.
    fn outcome(&self, score: Option<f64>) -> Verdict {
        match score {
            None => Verdict::NotJudged,
            _ if self.passes(score) => Verdict::Accepted,
            _ => Verdict::WrongAnswer,
        }
    }

    fn summary(&self) -> String {
        let all = self.scores();
        let known = Vec::from_iter(all.iter().flatten().copied());
        let passed = grouped(all.iter().filter(|&&score| self.passes(score)).count());
        let noun = if self.students.is_some() { "student" } else { "submission" };
        let mut parts =
            vec![format!("{passed} of {} reached {}", count(all.len(), noun), self.min_score)];
        if !known.is_empty() {
            let mean = known.iter().sum::<f64>() / known.len() as f64;
            parts.push(format!("the mean score is {mean:.1}"));
        }
        if let files @ 1.. = self.unjudged().count() {
            parts.push(format!("{} could not be judged", count(files, "file")));
        }
        if self.students.is_some() && known.len() < all.len() {
            parts.push(format!("no mark yet for {}", count(all.len() - known.len(), noun)));
        }
        parts.join("; ")
    }

    /// Why the student lost marks or has none, apart from the problems that are missing.
    fn explain(&self, student: &Student) -> String {
        let of_file = |at: usize| {
            let graded = &self.results[at];
            let file = graded.source.name.shown.rsplit('/').next().unwrap_or_default();
            let unjudged = if graded.score.is_none() { " was not judged" } else { "" };
            format!("{file}{unjudged}: {}", reason(graded))
        };
        let what = if student.score.is_some() { "nothing graded" } else { "no mark" };
        let absence = student.absence.map(|absence| format!("{what}: {}", absence.words()));
        absence.or(student.worst_at.map(of_file)).unwrap_or_default()
    }
}

/// `unknown` stands for no score.
fn figure(score: Option<f64>, unknown: &str) -> String {
    score.map_or(unknown.into(), |score| score.to_string())
}

/// What went wrong, in one line. The row already names the file.
fn reason(graded: &Graded) -> String {
    let result = &graded.result;
    let line = one_line(result.pace.as_ref().map_or(&result.headline, |pace| &pace.message));
    shorten(line.strip_prefix(&format!("{} ", graded.source.name.shown)).unwrap_or(&line), 200)
}
