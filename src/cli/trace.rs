use std::path::PathBuf;

use anyhow::Result;

use super::options::{Judging, OneCase, Pasted};
use super::session::{Session, write_page};
use super::status::Status;
use crate::model::output;
use crate::{app, report};

/// Show your own calls on one case as a tree, with their arguments and results
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata trace mine.py                    the smallest case that fails
  kata trace mine.rs --input 'n = 4' --all
  kata trace mine.py --html trace.html")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    #[command(flatten)]
    one_case: OneCase,
    /// Also write the trace as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Show every call, however many screens that takes
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pasted: Pasted,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let subject = self.judging.subject(&self.file, self.pasted, session)?;
        if let Some(path) = &self.html {
            let inputs = [subject.judging.inputs(&session.context), vec![self.file]].concat();
            output::check_report_path(path, &inputs)?;
        }
        let traced =
            session.call(|context| app::trace(&subject, &self.one_case.into(), context))?;
        if let Some(path) = &self.html {
            write_page(path, &report::trace::html(&traced))?;
        }
        session.present(&traced, |page| report::trace::draw(page, &traced, self.all))?;
        Ok(Status::of_one_case(traced.trace.result.verdict))
    }
}
