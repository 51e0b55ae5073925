/// How a command ended, where that was not in an error.
pub enum Status {
    Passed,
    Failed,
    /// It ran, and there was no answer to compare with.
    Unjudged,
}

impl Status {
    pub(super) fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}
