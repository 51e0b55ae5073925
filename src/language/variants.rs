//! Builds that are tried once and thrown away: quick to compile, and kept out of the cache.

use std::fs;
use std::sync::Arc;

use anyhow::Result;

use super::build_folder::{BuildFolder, write_files};
use super::program::Home;
use super::recipe::SOLUTION;
use super::{Program, backend};
use crate::model::Language;
use crate::process::{Cancel, Launch, Scratch, Stop};
use crate::syntax::Source;

/// Every error is wanted, and one in C++ can fill pages.
const KEPT_OUTPUT: usize = 4 << 20;

impl Program {
    /// `source`, built for the same problem and with the same tools. If it is rejected, gives the
    /// lines that the compiler names.
    pub fn rebuilt(&self, source: &Source, cancel: &Cancel) -> Result<Result<Self, Vec<usize>>> {
        let recipe = backend(self.language).solution(source, &self.driver.context(&self.contract));
        let scratch = Scratch::new()?;
        let folder = scratch.path();
        let sandbox = self.driver.sandbox(folder, folder);
        let build = BuildFolder { folder, sandbox, warm: self.warm.as_ref(), cancel };
        write_files(&recipe, folder)?;
        let follow = |steps: &[Launch]| -> Result<Option<String>> {
            for (at, step) in steps.iter().enumerate() {
                let step =
                    if at == 0 { hurried(step.clone(), self.language) } else { step.clone() };
                let finished = build.run_keeping(&step, KEPT_OUTPUT)?;
                if finished.stop != Stop::Exited(0) {
                    return Ok(Some(finished.output));
                }
            }
            Ok(None)
        };
        let mut errors = follow(&recipe.steps)?;
        if let (Some(output), Some(second)) = (&errors, &recipe.second_try)
            && output.contains(second.called_for_by)
        {
            errors = follow(&second.recipe.steps)?;
        }
        Ok(match errors {
            Some(output) => Err(faulty_lines(&output)),
            None => Ok(Self {
                home: Arc::new(Home::Temporary(scratch)),
                variant: Some(0),
                ..self.clone()
            }),
        })
    }

    /// The script that Node is given for a file in TypeScript.
    pub fn compiled_script(&self) -> Result<String> {
        Ok(fs::read_to_string(self.folder().join(format!("{SOLUTION}.js")))?)
    }
}

/// The compiler's command, with no optimising and no limit on the number of errors.
fn hurried(mut compile: Launch, language: Language) -> Launch {
    let copies = &backend(language).habits().copies;
    compile.args.retain(|word| !copies.dropped_flags.iter().any(|it| word == it));
    compile.args.splice(0..0, copies.added_flags.iter().map(Into::into));
    compile
}

/// Notes are left out, since they point at code that is right.
fn faulty_lines(output: &str) -> Vec<usize> {
    let is_error = |line: &&str| {
        line.starts_with(SOLUTION) && !line.contains(": note:") || line.contains(": error")
    };
    let is_cause = |line: &&str| line.contains("requested here");
    output
        .lines()
        .filter(|line| is_error(line) || is_cause(line))
        .filter_map(super::line_in)
        .collect()
}
