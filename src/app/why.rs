//! Looking for a file's fault, and counting that as help in the history.

use anyhow::{Result, bail};

use crate::coach::why::{Finding, Inquiry};
use crate::runner::SolutionResult;
use crate::study::History;

pub struct Explained {
    pub result: SolutionResult,
    /// `None` for a file that does not fail.
    pub finding: Option<Finding>,
    /// Says why, if the history could not be written.
    pub warning: Option<String>,
}

pub fn explain(inquiry: &Inquiry) -> Result<Explained> {
    // No edit could be shown to pass.
    if let Some(doubt) = &inquiry.suite.doubt {
        bail!("{doubt}");
    }
    let (result, finding) = inquiry.make()?;
    let recorded = match finding {
        Some(Finding::Fault(_)) => History::write().and_then(|it| it.show_fault(&result.problem)),
        _ => Ok(()),
    };
    let warning = recorded.err().map(|error| format!("this help was not recorded: {error:#}"));
    Ok(Explained { result, finding, warning })
}
