use anyhow::Result;

use super::Status;
use super::options::{Global, progress_so_far, readable_problems};
use crate::report::page::Page;
use crate::report::{catalogue, json};
use crate::study::{Stage, now};

/// List the problems in learning order, with what is tried, solved and due
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata list
  kata list --pack my-problems --format json")]
pub struct Args {}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let (problems, record) = (readable_problems(&global.pack()?)?, progress_so_far());
        let stage = |id: &str| record.get(id).map_or(Stage::New, |progress| progress.stage(now()));
        let problems: Vec<_> = problems
            .into_iter()
            .map(|problem| {
                let stage = stage(&problem.id);
                (problem, stage)
            })
            .collect();
        if global.json() {
            let summary = |(problem, stage): &(_, Stage)| {
                let mut summary = catalogue::summary_json(problem);
                summary["status"] = serde_json::json!(stage);
                summary
            };
            let problems: Vec<_> = problems.iter().map(summary).collect();
            json::print(serde_json::json!({ "problems": problems }))?;
        } else {
            let mut page = Page::new();
            catalogue::list(&mut page, &problems);
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
