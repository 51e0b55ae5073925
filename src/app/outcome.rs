//! What every use gives back.

use std::fmt;
use std::ops::Deref;

use serde::Serialize;

use crate::model::{Lacking, Misread, Place};
use crate::pasted::Unjudgeable;
use crate::process::Interrupted;

pub type Outcome<T> = Result<Noted<T>, Error>;

/// A result, with the notes that were made on the way to it.
#[derive(Debug, Serialize)]
pub struct Noted<T> {
    #[serde(flatten)]
    pub value: T,
    pub notes: Vec<String>,
}

impl<T> Noted<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Noted<U> {
        Noted { value: change(self.value), notes: self.notes }
    }
}

impl<T> Deref for Noted<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// kata could not do what was asked. A solution that fails is a result, and no error.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Failure"))]
pub struct Error {
    pub kind: ErrorKind,
    /// What is wrong, and how to put it right.
    pub message: String,
    /// The line that could not be read, where the fault is in a file of data or an example.
    pub place: Option<Place>,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ErrorKind {
    /// The request, or a file or folder that it needs.
    Input,
    /// This machine lacks a toolchain, a library or CPU time.
    Machine,
    /// Only the website can judge this problem.
    Unjudgeable,
    Cancelled,
    /// A fault in kata itself.
    Internal,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), place: None, notes: Vec::new() }
    }

    pub fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, Interrupted.to_string())
    }
}

impl From<anyhow::Error> for Error {
    fn from(error: anyhow::Error) -> Self {
        let kind = if error.is::<Interrupted>() {
            ErrorKind::Cancelled
        } else if error.is::<Lacking>() {
            ErrorKind::Machine
        } else if error.is::<Unjudgeable>() {
            ErrorKind::Unjudgeable
        } else {
            ErrorKind::Input
        };
        let place = error.downcast_ref::<Misread>().map(|misread| misread.place.clone());
        Self { place, ..Self::new(kind, format!("{error:#}")) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
