use crate::model::Verdict;

/// How a command ended, where that was not in an error.
pub enum Status {
    Passed,
    Failed,
    /// It ran, and kata cannot tell whether it is right.
    Unjudged,
}

impl Status {
    pub(super) fn of(passed: bool) -> Self {
        if passed { Self::Passed } else { Self::Failed }
    }

    /// A failure counts first, and then what could not be judged.
    pub(super) fn of_verdicts(verdicts: impl IntoIterator<Item = Verdict>) -> Self {
        let others = Vec::from_iter(verdicts.into_iter().filter(|it| !it.is_accepted()));
        if others.is_empty() || others.iter().any(|it| it.is_failure()) {
            Self::of(others.is_empty())
        } else {
            Self::Unjudged
        }
    }

    /// For a look at one case, which need not have an answer to compare with.
    pub(super) fn of_one_case(verdict: Verdict) -> Self {
        Self::of_verdicts(Some(verdict).filter(|it| *it != Verdict::Skipped))
    }
}
