//! Functions that a solution is given to call, in place of a number that it must find.

use serde::Deserialize;

use super::{Type, Value};

/// Each compares its one argument with a secret, which is a case's last field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Hidden {
    IsBadVersion,
    Guess,
}

/// How the website declares a hidden call.
pub struct HiddenCall {
    pub name: &'static str,
    pub param: &'static str,
    pub returns: Type,
    /// For an argument that is below the secret, equal to it, and above it.
    pub results: [Value; 3],
    /// The class that holds it in Java.
    pub class: &'static str,
    /// The function that calls it.
    pub caller: &'static str,
    /// What the examples call the secret.
    pub secret: &'static str,
    /// It comes with the solution: in JavaScript as the argument of [`WRAPPER`], and in Rust as a
    /// method of `self`.
    pub is_handed_in: bool,
}

/// The JavaScript function that takes a hidden call, and returns the solution.
pub const WRAPPER: &str = "solution";

impl Hidden {
    pub const ALL: [Self; 2] = [Self::IsBadVersion, Self::Guess];

    pub fn call(self) -> HiddenCall {
        match self {
            Self::IsBadVersion => HiddenCall {
                name: "isBadVersion",
                param: "version",
                returns: Type::Bool,
                results: [false, true, true].map(Value::Bool),
                class: "VersionControl",
                caller: "firstBadVersion",
                secret: "bad",
                is_handed_in: true,
            },
            Self::Guess => HiddenCall {
                name: "guess",
                param: "num",
                returns: Type::Int,
                results: [1, 0, -1].map(Value::Int),
                class: "GuessGame",
                caller: "guessNumber",
                secret: "pick",
                is_handed_in: false,
            },
        }
    }
}
