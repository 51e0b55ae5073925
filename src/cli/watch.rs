use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::options::{Global, Judging};
use super::pasting::Pasted;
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
        let pasting = self.pasted.read()?;
        let chosen = self.judging.choose(global, &runner, &solution, &pasting)?;
        let statement = chosen.pack.statement(&chosen.problem)?;
        let pasting = chosen.draft.is_some().then_some(pasting);
        let suite = self.judging.prepare(&runner, chosen, solution.language)?;
        let task = Task { path: self.file, runner, suite, statement, pasting, poll: self.poll };
        Watch { task, complete: self.judging.cases.is_none(), json: global.json() }
            .run()
            .map(Status::of)
    }
}
