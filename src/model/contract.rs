//! All that building and calling a solution needs to know about its problem.

use serde::Deserialize;

use super::{Order, Signature};

#[derive(Clone, Debug)]
pub struct Contract {
    pub signature: Signature,
    pub order: Order,
    pub overflow: Overflow,
}

/// What signed overflow does in C++.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Overflow {
    #[default]
    Wrap,
    /// A runtime error, as on the website.
    Error,
}

impl From<Signature> for Contract {
    fn from(signature: Signature) -> Self {
        Self { signature, order: Order::default(), overflow: Overflow::default() }
    }
}
