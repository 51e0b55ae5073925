//! A list of pairs that a file may take as objects, as neetcode.io passes meetings.

/// The class whose members are `start` and `end`.
pub const INTERVAL: &str = "Interval";

#[derive(Clone, Debug)]
pub struct Intervals {
    /// The position of the parameter.
    pub at: usize,
    pub form: Form,
}

/// What one file takes each pair for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Pairs,
    Objects,
    /// Pairs that also have `start` and `end`, for an untyped file that could mean either.
    Either,
}

impl Intervals {
    /// The class that a driver makes each pair into.
    pub fn class(&self) -> &'static str {
        if self.form == Form::Either { "KataInterval" } else { INTERVAL }
    }
}
