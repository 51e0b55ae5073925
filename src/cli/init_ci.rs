use std::path::Path;

use anyhow::{Result, bail};

use super::Status;
use super::options::Global;
use crate::model::output;
use crate::report::workflow::{Provider, workflow};
use crate::report::{console, json};

/// Write a CI workflow that grades this repository
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata init-ci --source \"$KATA_GIT_URL\" solutions
  kata init-ci --source tools/kata --provider gitlab")]
pub struct Args {
    /// What to grade
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<String>,
    /// Where CI installs kata from: a git URL, or a folder of this repository
    #[arg(long, value_name = "URL | DIR")]
    source: String,
    /// The branch, tag or commit to install from a git URL
    #[arg(long, default_value = "HEAD")]
    rev: String,
    /// The CI service
    #[arg(long, default_value = "github")]
    provider: Provider,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let path = self.provider.path();
        if !output::create(
            Path::new(path),
            &workflow(self.provider, &self.source, &self.rev, &self.paths)?,
        )? {
            bail!("{path} exists, and was left as it is; move it away to write a new one");
        }
        match global.json() {
            true => json::print(serde_json::json!({ "file": path }))?,
            false => console::print(&format!("Wrote {path}. Commit it and push.\n"))?,
        }
        Ok(Status::Passed)
    }
}
