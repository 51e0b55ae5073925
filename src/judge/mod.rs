//! Pure comparison of an answer with the expected one. Nothing here runs or prints anything.

mod answer;
mod compare;
mod diagnosis;
mod difference;
mod duplicates;
mod examiners;
pub mod figure;
mod flaw;
mod intact;
mod links;
mod loose;
mod nothing;
mod off_by_one;
mod order;
mod overflow;
mod overuse;
mod shape;
mod shared_list;
mod slowness;
mod specialist;
mod summary;
mod unchanged;
mod walks;

pub use answer::read_answer;
pub use compare::{Mismatch, compare, normalise_answer};
pub use diagnosis::{Diagnosis, Examiner, Observation};
pub use difference::first_wrong_call;
pub use examiners::Examiners;
pub use flaw::Flaw;
pub use loose::read_loosely;
pub use overuse::overuse;
pub use shape::misfit;
pub use slowness::{Climb, Step, TimedOut, weight};
pub use specialist::{Cell, Picture, Specialist};
pub use summary::summarise;
