use anyhow::Result;

use super::options::Selection;
use super::session::Session;
use super::status::Status;
use crate::app::{self, NextRequest};

/// Pick what to practise, by your plan or by spaced repetition
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata next
  kata next --random
  kata next --random --list blind75")]
pub struct Args {
    /// Draw one at random, and hide its topic and its level
    #[arg(long)]
    random: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let (pack, selection) = (session.pack.clone(), self.selection.into());
        let request = NextRequest { pack, selection, random: self.random, besides: Vec::new() };
        let advised = session.call(|context| app::next(&request, context))?;
        session.present(&advised, |page| {
            page.heading(&advised.next.title);
            page.wrapped("", &advised.next.reason);
            page.next_command(&advised.next.command);
        })?;
        Ok(Status::Passed)
    }
}
