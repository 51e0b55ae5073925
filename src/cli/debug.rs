use std::path::PathBuf;

use anyhow::Result;

use super::options::{Judging, OneCase, Pasted};
use super::session::Session;
use super::status::Status;
use crate::{app, report};

/// Run one case with live prints, run-time checks and no time limit
#[derive(clap::Args)]
#[command(mut_arg("time_limit", |arg| arg.hide(true)), after_help = "Examples:
  kata debug mine.py                    the smallest case that fails
  kata debug mine.rs --input 'n = 6'
  kata debug mine.cpp --case n=4 --keep scratch")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    #[command(flatten)]
    one_case: OneCase,
    /// Do not run: leave a stand-alone program in this new folder, for a debugger
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pasted: Pasted,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let subject = self.judging.subject(&self.file, self.pasted, session)?;
        let case = self.one_case.into();
        if let Some(folder) = &self.keep {
            let left =
                session.call(|context| app::stand_alone(&subject, &case, folder, context))?;
            session.present(&left, |page| report::debug::stand_alone(page, &left))?;
            return Ok(Status::Passed);
        }
        let debugged = session.call(|context| app::debug(&subject, &case, context))?;
        let is_after_prints = session.live.has_echoed();
        session.present(&debugged, |page| report::debug::draw(page, &debugged, is_after_prints))?;
        Ok(Status::of_one_case(debugged.results[0].verdict))
    }
}
