use anyhow::Result;

use super::Status;
use super::options::Global;
use crate::report::page::Page;
use crate::report::{catalogue, json};

/// List the problems
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata list
  kata list --pack my-problems --format json")]
pub struct Args {}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let problems = global.pack()?.problems()?;
        if global.json() {
            let problems: Vec<_> = problems.iter().map(catalogue::summary_json).collect();
            json::print(serde_json::json!({ "problems": problems }))?;
        } else {
            let mut page = Page::new();
            catalogue::list(&mut page, &problems);
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
