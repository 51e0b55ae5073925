//! All that only N-Queens has: its diagnoses, and the frames of its walkthrough.

mod board;
mod examiner;
pub mod search;
pub mod walk;

pub use board::{Attack, Square, between};

use crate::judge::{Examiner, Picture, Specialist};
use crate::model::Value;
use crate::problem::{Problem, SpecialistName};

/// The problem that commands use when none is named.
pub const ID: &str = "n-queens";

struct Queens;

pub fn specialist(problem: &Problem) -> Option<&'static dyn Specialist> {
    (problem.specialist == Some(SpecialistName::Queens)).then_some(&Queens)
}

impl Specialist for Queens {
    fn picture(&self, input: &[Value], item: &Value) -> Option<Picture> {
        board::picture(item, board::size(input))
    }

    fn examiner(&self) -> Box<dyn Examiner> {
        Box::<examiner::Evidence>::default()
    }
}
