use std::path::PathBuf;

use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::{app, report};

/// Write your history, notes, plan, templates and problems to one file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata export laptop.kata       and on the other machine:
  kata import laptop.kata")]
pub struct Args {
    /// It replaces only an earlier export of this history
    file: PathBuf,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let exported = session.call(|context| app::export(&self.file, context))?;
        session.present(&exported, |page| report::backup::exported(page, &exported))?;
        Ok(Status::Passed)
    }
}
