use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::options::{Global, Judging};
use crate::practice::{Task, Watch};
use crate::queens::specialist;
use crate::runner::{Runner, Solution};

/// Judge a file on every save
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata watch n_queens.py
  kata watch /mnt/shared/mine.cpp --poll

Keys: h next hint, s statement, r run again, q quit.")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    /// Look at the file ten times a second, for mounts that report no changes
    #[arg(long)]
    poll: bool,
    #[command(flatten)]
    judging: Judging,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let (pack, solution) = (global.pack()?, Solution::read(&self.file)?);
        let problem = self.judging.problem_of(&pack, &solution)?;
        let (runner, statement) = (Runner::new(specialist)?, pack.statement(&problem)?);
        let suite = self.judging.prepare(&runner, &pack, problem, solution.language)?;
        let task = Task { path: self.file, runner, suite, statement, poll: self.poll };
        Watch { task, complete: self.judging.cases.is_none(), json: global.json() }
            .run()
            .map(Status::of)
    }
}
