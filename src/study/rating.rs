//! How a sitting went, in the four grades of spaced repetition.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Rating {
    /// You could not do it
    Again,
    /// You needed help, or struggled
    Hard,
    /// You got there by yourself
    Good,
    /// It took no effort
    Easy,
}

impl From<Rating> for rs_fsrs::Rating {
    fn from(rating: Rating) -> Self {
        [Self::Again, Self::Hard, Self::Good, Self::Easy][rating as usize]
    }
}
