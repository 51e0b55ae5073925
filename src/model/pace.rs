//! Whether an accepted solution's time grows as an interviewer expects.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PaceVerdict {
    Expected,
    Slower,
    CannotTell,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pace {
    pub verdict: PaceVerdict,
    /// Such as "n²", if the times show a growth that has a name.
    pub seen: Option<String>,
    /// Such as "O(n)".
    pub expected: String,
    pub message: String,
    /// The figures behind a verdict of `slower`.
    pub evidence: Option<String>,
    pub ladders: Vec<TimedLadder>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimedLadder {
    pub variable: String,
    pub about: Option<String>,
    /// Each size, with the least nanoseconds that it took.
    pub times: Vec<(u64, u64)>,
}

impl Pace {
    pub fn is_slower(&self) -> bool {
        self.verdict == PaceVerdict::Slower
    }
}
