use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::options::{Global, Judging};
use super::pasting::{Pasted, prepare};
use crate::practice::{Task, Watch};
use crate::queens::specialist;
use crate::runner::{Runner, Solution};

/// Judge a file on every save
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata watch n_queens.py
  kata watch /mnt/shared/mine.cpp --poll

Keys: h next hint, w why it fails, s statement, r run again, q quit.")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    /// Look at the file ten times a second, for mounts that report no changes
    #[arg(long)]
    poll: bool,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pasted: Pasted,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let (solution, runner) = (Solution::read(&self.file)?, Runner::new(specialist)?);
        let request = self.pasted.request(&self.judging, global)?;
        let prepared = prepare(&request, &runner, &solution)?;
        let task = Task { path: self.file, runner, request, prepared, poll: self.poll };
        let verdict = Watch { task, json: global.json() }.run()?;
        Ok(Status::of_verdicts([verdict]))
    }
}
