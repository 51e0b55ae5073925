use std::path::Path;

use anyhow::Result;

use crate::app::outcome::Error;
use crate::runner::Solution;

/// A learner's file, or text that stands for one.
#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    /// As results name it. Its ending tells the language.
    pub name: String,
    pub text: String,
}

impl Code {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let Solution { name, text, .. } = Solution::read(path)?;
        Ok(Self { name, text })
    }

    pub(in crate::app) fn solution(&self) -> Result<Solution> {
        Solution::new(Path::new(&self.name), self.text.clone())
    }
}
