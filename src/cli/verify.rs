use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::options::Global;
use crate::author::Verify;
use crate::catalogue::Pack;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{author, json};
use crate::runner::Runner;

/// Check that a pack's problems can be trusted
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata verify my-problems
  kata verify --problem n-queens --mutants")]
pub struct Args {
    /// The pack [default: that of --pack, or the built-in one]
    dir: Option<PathBuf>,
    /// Only this problem
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
    /// Also check that faulty copies of each Python reference fail
    #[arg(long)]
    mutants: bool,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = Pack::open(self.dir.as_deref().or(global.pack.as_deref()))?;
        let ids = match &self.problem {
            Some(name) => vec![pack.id_of(name)?],
            None => pack.ids(),
        };
        let progress = Progress::bar("Verifying");
        let tell = |done| {
            progress
                .reach(done as f64 / ids.len() as f64, &format!("{done} of {} problems", ids.len()))
        };
        let problems =
            Verify { runner: &Runner::new(specialist)?, pack: &pack, mutants: self.mutants }
                .run(&ids, &tell)?;
        drop(progress);

        if global.json() {
            json::print(serde_json::json!({ "problems": problems }))?;
        } else {
            let mut page = Page::new();
            author::verified(&mut page, &problems);
            page.print()?;
        }
        Ok(Status::of(problems.iter().all(|problem| problem.faults.is_empty())))
    }
}
