use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::Status;
use super::options::Global;
use crate::model::output;
use crate::report::workflow::{Provider, Workflow};
use crate::report::{console, json};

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
    pub fn run(mut self, global: &Global) -> Result<Status> {
        let source = self.source.or_else(checkout).context(
            "there is no checkout of kata here; add --source with the URL that you cloned kata \
             from, or with a folder of this repository that holds a copy",
        )?;
        let mut excludes = Vec::new();
        if self.paths.is_empty() && source == "." {
            self.paths.push("solutions".into());
            excludes.push("wrong");
        } else if self.paths.is_empty() {
            self.paths.push(".".into());
        }
        let workflow = Workflow {
            provider: self.provider,
            source: &source,
            revision: &self.rev,
            paths: &self.paths,
            excludes: &excludes,
            shards: self.shards,
        };
        let path = self.provider.path();
        if !output::create(Path::new(path), &workflow.text()?)? {
            bail!("{path} exists, and was left as it is; move it away to write a new one");
        }
        match global.json() {
            true => json::print(serde_json::json!({ "file": path }))?,
            false => console::print(&format!("Wrote {path}. Commit it and push.\n"))?,
        }
        Ok(Status::Passed)
    }
}

/// The current folder if it is a checkout of kata, or else one of the usual places for a copy.
/// A wider search could find a student's.
fn checkout() -> Option<String> {
    let own = format!("name = \"{}\"", env!("CARGO_PKG_NAME"));
    let is_kata = |folder: &&str| {
        fs::read_to_string(Path::new(folder).join("Cargo.toml"))
            .is_ok_and(|text| text.lines().any(|line| line == own))
    };
    [".", "kata", "tools/kata", "vendor/kata"].into_iter().find(is_kata).map(str::to_owned)
}
