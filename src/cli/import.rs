use std::path::PathBuf;

use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::{app, report};

/// Merge an export into what you have here
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata import laptop.kata")]
pub struct Args {
    /// A file that `kata export` wrote
    file: PathBuf,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let imported = session.call(|context| app::import(&self.file, context))?;
        session.present(&imported, |page| report::backup::imported(page, &imported))?;
        Ok(Status::Passed)
    }
}
