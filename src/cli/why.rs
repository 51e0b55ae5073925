use std::path::PathBuf;

use anyhow::Result;

use super::options::{Judging, Pasted, seconds};
use super::session::{Session, same_arguments};
use super::status::Status;
use crate::app::{self, Why};
use crate::report;

/// Find the faulty line, by trying small edits until one passes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata why mine.py              where the fault is, and of what kind
  kata why mine.py --reveal     the edit itself; the file is never changed")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    /// Show the edit as a diff
    #[arg(long)]
    reveal: bool,
    /// Time for the search [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    budget: Option<f64>,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pasted: Pasted,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let subject = self.judging.subject(&self.file, self.pasted, session)?;
        let request = Why { subject, budget: self.budget, reveal: self.reveal };
        let explained = session.call(|context| app::why(&request, context))?;
        let [examined] = &explained.results;
        session.present(&explained, |page| {
            report::why::draw(page, &explained, &request.subject.code.text);
            if examined.finding.fault.is_some() && !request.reveal {
                page.next_command(&format!("{} --reveal", same_arguments("why", "why")));
            }
        })?;
        Ok(Status::of_verdicts([examined.result.verdict]))
    }
}
