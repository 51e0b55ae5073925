use std::path::PathBuf;

use anyhow::Result;

use super::options::{Judging, Pace, Pasted};
use super::session::Session;
use super::status::Status;
use crate::app;
use crate::terminal::{Task, Watch};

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
    #[command(flatten)]
    pace: Pace,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let mut subject = self.judging.subject(&self.file, self.pasted, session)?;
        subject.judging.pace = self.pace.is_wanted();
        let problem = session.call(|context| app::prepare(&subject, context))?.value;
        let task = Task { path: self.file, judging: subject.judging, problem, poll: self.poll };
        let verdict = Watch { task, json: session.is_json }.run(&session.context)?;
        Ok(Status::of_verdicts([verdict]))
    }
}
