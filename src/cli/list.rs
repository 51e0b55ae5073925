use anyhow::Result;

use super::Status;
use super::options::{Global, progress_so_far};
use super::selection::Selection;
use crate::report::json;
use crate::report::list::{self, Listed};
use crate::report::page::Page;
use crate::study::{Stage, now};

/// List the problems by topic, in learning order, with what is tried, solved and due
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata list --list blind75
  kata list --topic trees --level easy --status new
  kata list --pack my-problems --format json")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,
    /// Only those that are at this stage. May be repeated
    #[arg(long, value_name = "STATUS", value_delimiter = ',', ignore_case = true)]
    status: Vec<Stage>,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        let (topics, all) = (pack.topics()?, pack.outlines()?);
        let (record, now) = (progress_so_far(), now());
        let mut problems = Vec::new();
        for problem in self.selection.select(&all, &topics)? {
            let progress = record.get(&problem.id).filter(|progress| progress.attempts > 0);
            let stage = progress.map_or(Stage::New, |progress| progress.stage(now));
            let is_shown = self.status.is_empty() || self.status.contains(&stage);
            problems.push(Listed { problem, stage, due: progress.map(|it| it.due), is_shown });
        }
        if global.json() {
            json::print(serde_json::json!({ "problems": list::json(&problems) }))?;
        } else {
            let mut page = Page::new();
            list::draw(&mut page, &problems, &topics);
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
