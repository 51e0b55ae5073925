/// How a command ended, where that was not in an error.
pub enum Status {
    Passed,
    Failed,
}

impl Status {
    pub(super) fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }
}
