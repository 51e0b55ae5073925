//! Shows where a learner's own code goes wrong, and how a right solution works. Nothing here prints.

pub mod lesson;
pub mod picture;
pub mod queens;
pub mod trace;
pub mod walk;
pub mod why;
