//! The reports of `kata grade`. Each keeps whatever a submission is called or prints as text.

pub mod actions;
pub mod csv;
pub mod junit;
pub mod markdown;
pub mod terminal;

use crate::grade::{Graded, Student};
use crate::model::text::{count, grouped, one_line, shorten};

pub struct Class<'a> {
    pub results: &'a [Graded],
    /// Set for a mark for each student. Then it is they who pass or fail, and not their files.
    pub students: Option<&'a [Student]>,
    /// The problems that every student must solve.
    pub due: &'a [String],
    pub min_score: f64,
}

impl Class<'_> {
    pub fn passes(&self, graded: &Graded) -> bool {
        graded.score >= self.min_score
    }

    pub fn all_pass(&self) -> bool {
        self.scores().iter().all(|&score| score >= self.min_score)
    }

    fn scores(&self) -> Vec<f64> {
        match self.students {
            Some(students) => students.iter().map(|student| student.score).collect(),
            None => self.results.iter().map(|graded| graded.score).collect(),
        }
    }

    fn summary(&self) -> String {
        let scores = self.scores();
        let passed = grouped(scores.iter().filter(|&&score| score >= self.min_score).count());
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        let all =
            count(scores.len(), if self.students.is_some() { "student" } else { "submission" });
        format!("{passed} of {all} reached {}; the mean score is {mean:.1}", self.min_score)
    }

    /// Why the student lost marks, apart from the problems that are missing.
    fn explain(&self, student: &Student) -> String {
        let of_file = |at: usize| {
            let graded = &self.results[at];
            let file = graded.result.solution.rsplit('/').next().unwrap_or_default();
            format!("{}: {}", one_line(file), reason(graded))
        };
        let absence = student.absence.map(|absence| format!("nothing graded: {}", absence.words()));
        absence.or(student.worst.map(of_file)).unwrap_or_default()
    }
}

/// What went wrong, in one line. The row already names the file.
fn reason(graded: &Graded) -> String {
    let result = &graded.result;
    let line = one_line(&result.headline);
    shorten(line.strip_prefix(&format!("{} ", one_line(&result.solution))).unwrap_or(&line), 200)
}
