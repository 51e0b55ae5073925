use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Status;
use super::options::{Global, named_problem};
use crate::app::agreed_problem;
use crate::author::fill;
use crate::model::files::shown;
use crate::model::text::count;
use crate::queens::specialist;
use crate::report::progress::Progress;
use crate::report::{console, json};
use crate::runner::Runner;

/// Write the missing expected values into a cases file, from a reference
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata fill two-sum --pack my-problems
  kata fill n-queens --cases private.yaml")]
pub struct Args {
    /// [default: the pack's only problem, or n-queens]
    problem: Option<String>,
    /// The file to fill [default: the problem's own, in --pack]
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        let named = agreed_problem(&pack, self.problem.as_deref(), self.cases.as_deref())?;
        let problem = named_problem(&pack, named.as_deref())?;
        let own = global
            .pack
            .as_ref()
            .map(|folder| folder.join("problems").join(&problem.id).join("cases.yaml"));
        let path = self
            .cases
            .or(own)
            .context("add --pack DIR or --cases FILE, to say which file to fill")?;
        let progress = Progress::spinner("Running the reference");
        let filled = fill(&Runner::new(specialist)?, &pack, &problem, &path)?;
        drop(progress);
        match global.json() {
            true => {
                json::print(serde_json::json!({"file": path.to_string_lossy(), "filled": filled}))?
            }
            false => console::print(&format!(
                "Wrote {} into {}.\n",
                count(filled, "expected value"),
                shown(&path)
            ))?,
        }
        Ok(Status::Passed)
    }
}
