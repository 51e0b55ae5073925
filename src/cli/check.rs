use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::options::{Global, Judging, same_arguments};
use super::pasting::{Pasted, prepare};
use crate::app::{Attempt, Attempted, is_unwritten};
use crate::model::text::one_line;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{console, json, verdict};
use crate::runner::{Policy, Runner, Solution};

/// Judge one file on all cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata check mine.py
  kata check mine.py --examples statement.txt
  kata check Solution.java --format json
  kata check mine.rs --cases larger.yaml --time-limit 20")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pasted: Pasted,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let (solution, runner) = (Solution::read(&self.file)?, Runner::new(specialist)?);
        let suite =
            prepare(&self.pasted.request(&self.judging, global)?, &runner, &solution)?.suite;

        let progress = Progress::spinner(&format!("Judging {}", solution.name));
        let attempt = Attempt {
            command: "check",
            complete: self.judging.cases.is_none(),
            policy: Policy::default(),
        };
        let Attempted { result, warning } = attempt.make(&runner, &solution, &suite)?;
        drop(progress);
        warning.iter().for_each(|warning| console::note(warning));

        if global.json() {
            json::print_results(&[&result])?;
        } else {
            let mut page = Page::new();
            verdict::findings(&mut page, &suite.problem.title, &result);
            let mentions_why =
                result.verdict.is_mistake() && !result.examples_only && !is_unwritten(&result);
            // Advice stands together, which keeps a wrong Sudoku on one screen.
            if !mentions_why || result.diagnoses.is_empty() {
                page.gap();
            }
            if mentions_why {
                let command = same_arguments("check", "why");
                page.aside("", &format!("`{}` looks for the faulty line.", one_line(&command)));
            }
            verdict::closing(&mut page, &result);
            page.print()?;
        }
        Ok(Status::of_verdicts([result.verdict]))
    }
}
