//! Pure comparison of an answer with the expected one. Nothing here runs or prints anything.

mod compare;
mod shape;
mod specialist;

pub use compare::{Mismatch, compare, normalise};
pub use shape::misfit;
pub use specialist::{Cell, Picture, Specialist};
