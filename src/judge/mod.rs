//! Pure comparison of an answer with the expected one. Nothing here runs or prints anything.

mod answer;
mod compare;
mod diagnosis;
mod difference;
pub mod figure;
mod links;
mod shape;
mod specialist;
mod summary;

pub use answer::read_answer;
pub use compare::{Mismatch, compare, normalise_answer};
pub use diagnosis::{Diagnosis, Examiner, Observation, Repeats, diagnose};
pub use difference::first_wrong_call;
pub use links::Flaw;
pub use shape::misfit;
pub use specialist::{Cell, Picture, Specialist};
pub use summary::summarise;
