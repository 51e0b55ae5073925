use std::path::PathBuf;

use anyhow::Result;

use super::options::{Judging, Pace, Pasted};
use super::session::{Session, same_arguments};
use super::status::Status;
use crate::{app, report};

/// Judge one file on all cases
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata check mine.py
  kata check mine.py --examples statement.txt
  kata check Solution.java --format json
  kata check mine.rs --cases larger.yaml --time-limit 20")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pasted: Pasted,
    #[command(flatten)]
    pace: Pace,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let mut subject = self.judging.subject(&self.file, self.pasted, session)?;
        subject.judging.pace = self.pace.is_wanted();
        let checked = session.call(|context| app::check(&subject, context))?;
        let why = same_arguments("check", "why");
        session.present(&checked, |page| {
            if !session.live.has_shown_verdict() {
                report::check::draw(page, &checked, &why);
            }
            report::pace::draw(page, &checked.results[0]);
            report::look_back::draw(page, checked.look_back.as_ref());
        })?;
        Ok(Status::of_verdicts([checked.results[0].verdict]))
    }
}
