//! How a follow-up's answer stands to the model answer, in the candidate's own view.

use serde::{Deserialize, Serialize};

use crate::model::text::letters_of;

/// Whole answers that leave nothing to mark.
const GIVING_UP: [&str; 14] = [
    "no idea",
    "I have no idea",
    "no clue",
    "I have no clue",
    "don't know",
    "I don't know",
    "do not know",
    "I do not know",
    "dunno",
    "idk",
    "not sure",
    "I'm not sure",
    "pass",
    "skip",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "AnswerMark"))]
pub enum Mark {
    HadIt,
    Partly,
    Missed,
}

impl Mark {
    pub fn words(self) -> &'static str {
        match self {
            Self::HadIt => "had it",
            Self::Partly => "partly",
            Self::Missed => "missed",
        }
    }

    /// That of an answer which says that there is none, such as "no idea" or "?".
    pub fn of_giving_up(answer: &str) -> Option<Self> {
        let is_wordless = !answer.is_empty() && !answer.chars().any(char::is_alphanumeric);
        let letters = letters_of(answer);
        let is_listed = GIVING_UP.iter().any(|phrase| letters_of(phrase) == letters);
        (is_wordless || is_listed).then_some(Self::Missed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_answer_with_nothing_in_it_is_missed_unasked() {
        for answer in ["no idea", "No idea.", "I don’t know!", "IDK", "??", "-"] {
            assert_eq!(Mark::of_giving_up(answer), Some(Mark::Missed), "{answer}");
        }
        for answer in ["", "not sure, perhaps a heap", "one pass", "2", "排序"] {
            assert_eq!(Mark::of_giving_up(answer), None, "{answer}");
        }
    }
}
