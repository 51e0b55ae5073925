//! What GitHub Actions shows: annotations on the files, and the job's summary.

use std::fs::OpenOptions;
use std::io::Write;

use anyhow::{Context, Result};

use super::{Class, markdown};
use crate::model::text::{printable, shorten};
use crate::report::escape::workflow;

/// GitHub drops a summary of over 1 MiB.
const MAX_SUMMARY: usize = 900_000;

pub fn annotations(class: &Class) -> String {
    let workspace =
        std::env::var("GITHUB_WORKSPACE").map(|folder| folder + "/").unwrap_or_default();
    let mut lines = String::new();
    for graded in class.results.iter().filter(|graded| !graded.result.verdict.is_accepted()) {
        let result = &graded.result;
        let level = if class.passes(graded) { "warning" } else { "error" };
        let file =
            workflow(result.solution.strip_prefix(&workspace).unwrap_or(&result.solution), true);
        let title = workflow(&format!("{}, score {}", result.verdict.words(), graded.score), true);
        let advice = result.diagnoses.iter().map(|diagnosis| format!("\n{}", diagnosis.message));
        let message = shorten(
            &printable(&advice.fold(result.message.clone(), |all, more| all + &more)),
            2000,
        );
        let line = result.line.unwrap_or(1);
        lines += &format!(
            "::{level} file={file},line={line},title={title}::{}\n",
            workflow(&message, false)
        );
    }
    lines
}

pub fn add_summary(class: &Class) -> Result<()> {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let file = OpenOptions::new().create(true).append(true).open(path);
    let summary = format!("\n{}", markdown::report(class, MAX_SUMMARY));
    file.and_then(|mut file| file.write_all(summary.as_bytes()))
        .context("cannot write to GITHUB_STEP_SUMMARY")
}
