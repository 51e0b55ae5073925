//! All that came of grading, and who has passed.

use serde::Serialize;

use super::{Graded, Student};

#[derive(Serialize)]
pub struct Class {
    pub confined: bool,
    pub results: Vec<Graded>,
    /// Set for a mark for each student. Then it is they who pass or fail, and not their files.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub students: Option<Vec<Student>>,
    /// The problems that every student must solve.
    pub due: Vec<String>,
    pub min_score: f64,
}

impl Class {
    pub fn passes(&self, score: Option<f64>) -> bool {
        score.is_some_and(|score| score >= self.min_score)
    }

    pub fn all_pass(&self) -> bool {
        self.scores().into_iter().all(|score| self.passes(score))
    }

    /// Everything was judged.
    pub fn is_whole(&self) -> bool {
        self.unjudged().next().is_none() && !self.scores().contains(&None)
    }

    pub fn unjudged(&self) -> impl Iterator<Item = &Graded> {
        self.results.iter().filter(|graded| graded.score.is_none())
    }

    pub fn scores(&self) -> Vec<Option<f64>> {
        match &self.students {
            Some(students) => students.iter().map(|student| student.score).collect(),
            None => self.results.iter().map(|graded| graded.score).collect(),
        }
    }
}
