//! A fault at a known line of a file.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub file: String,
    /// Both count from 1.
    pub line: usize,
    pub column: Option<usize>,
}

#[derive(Debug)]
pub struct Misread {
    pub place: Place,
    pub message: String,
}

impl Place {
    pub fn new(file: &str, line: usize) -> Self {
        Self { file: file.to_owned(), line, column: None }
    }

    /// `message` says what is wrong here, and how to put it right.
    pub fn fault(self, message: impl Into<String>) -> anyhow::Error {
        Misread { place: self, message: message.into() }.into()
    }
}

impl fmt::Display for Misread {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Place { file, line, column } = &self.place;
        let column = column.map_or(String::new(), |column| format!(":{column}"));
        write!(out, "{file}:{line}{column}: {}", self.message)
    }
}

impl std::error::Error for Misread {}
