//! Pure comparison of an answer with the expected one. Nothing here runs or prints anything.

mod compare;
mod diagnosis;
mod shape;
mod specialist;

pub use compare::{Mismatch, compare, normalise};
pub use diagnosis::{Diagnosis, Examiner, Observation, Repeats, diagnose};
pub use shape::misfit;
pub use specialist::{Cell, Picture, Specialist};
