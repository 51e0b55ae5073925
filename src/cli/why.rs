use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::Status;
use super::options::{Global, Judging, same_arguments, seconds};
use super::pasting::{Pasted, prepare};
use crate::app::explain;
use crate::coach::why::{Finding, Inquiry, USUAL_BUDGET};
use crate::model::text::count;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{console, json, why};
use crate::runner::{Runner, Solution};

/// Find the faulty line, by trying small edits until one passes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata why mine.py              where the fault is, and of what kind
  kata why mine.py --reveal     the edit itself; the file is never changed")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    /// Show the edit as a diff
    #[arg(long)]
    reveal: bool,
    /// Time for the search [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    budget: Option<f64>,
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

        let bar = Progress::bar(&format!("Judging {}", solution.name));
        let explained = explain(&Inquiry {
            runner: &runner,
            solution: &solution,
            suite: &suite,
            budget: self.budget.map_or(USUAL_BUDGET, Duration::from_secs_f64),
            progress: &|share, tried| bar.reach(share, &format!("{} tried", count(tried, "edit"))),
        })?;
        drop(bar);
        explained.warning.iter().for_each(|warning| console::note(warning));

        if global.json() {
            if let Some(Finding::Refused(reason)) = &explained.finding {
                console::note(&format!("no edit was tried: {reason}"));
            }
            json::print_results(&[why::json(&explained, self.reveal)])?;
        } else {
            let mut page = Page::new();
            why::draw(&mut page, &suite.problem.title, &explained, &solution.text, self.reveal);
            if matches!(explained.finding, Some(Finding::Fault(_))) && !self.reveal {
                page.next_command(&format!("{} --reveal", same_arguments("why", "why")));
            }
            page.print()?;
        }
        Ok(Status::of_verdicts([explained.result.verdict]))
    }
}
