use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::app::{self, InitCi, Provider};

/// Write a CI workflow that grades this repository
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata init-ci --source \"$KATA_GIT_URL\" solutions
  kata init-ci class --source tools/kata --shards 4 --provider gitlab")]
pub struct Args {
    /// What to grade [default: all of the repository; in kata's own, solutions]
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
    /// Where CI installs kata from: a git URL, or a folder of this repository [default: a
    /// checkout of kata in ., kata, tools/kata or vendor/kata]
    #[arg(long, value_name = "URL | DIR")]
    source: Option<String>,
    /// The branch, tag or commit to install from a git URL
    #[arg(long, default_value = "HEAD")]
    rev: String,
    /// Share the work among this many jobs, and gather their reports in a last one
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u16).range(1..=200))]
    shards: u16,
    /// The CI service
    #[arg(long, default_value = "github")]
    provider: Provider,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let Self { paths, source, rev: revision, shards, provider } = self;
        let request = InitCi { paths, source, revision, shards, provider };
        let written = session.call(|context| app::init_ci(&request, context))?;
        let said = format!("Wrote {}. Commit it and push.", written.file);
        session.present(&written, |page| page.line(said))?;
        Ok(Status::Passed)
    }
}
