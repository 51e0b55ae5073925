use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::app;

/// Pick what to practise, by your plan or by spaced repetition
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata next
  kata next --format json")]
pub struct Args {}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let advised = session.call(|context| app::next(session.pack.as_deref(), context))?;
        session.present(&advised, |page| {
            page.heading(&advised.next.title);
            page.wrapped("", &advised.next.reason);
            page.next_command(&advised.next.command);
        })?;
        Ok(Status::Passed)
    }
}
