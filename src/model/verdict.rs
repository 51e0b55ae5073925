use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    InvalidSubmission,
    /// kata cannot tell whether it is right, through no fault of the solution.
    NotJudged,
    Skipped,
}

impl Verdict {
    /// The name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
            Self::InvalidSubmission => "invalid-submission",
            Self::NotJudged => "not-judged",
            Self::Skipped => "skipped",
        }
    }

    pub fn words(self) -> String {
        self.id().replace('-', " ")
    }

    pub fn is_accepted(self) -> bool {
        self == Self::Accepted
    }

    /// A failure that shows at once, as one at a limit does not.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError)
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::NotJudged | Self::Skipped)
    }
}
