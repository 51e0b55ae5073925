//! Shows where a learner's own code goes wrong. Nothing here prints.

pub mod trace;
pub mod why;
