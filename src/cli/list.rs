use anyhow::Result;

use super::options::Selection;
use super::session::Session;
use super::status::Status;
use crate::app::{self, List, ProblemMark, Stage};
use crate::report;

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
    /// Only those with this mark. May be repeated
    #[arg(long, value_name = "MARK", value_delimiter = ',', ignore_case = true)]
    marked: Vec<ProblemMark>,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let pack = session.pack.clone();
        let request = List {
            pack,
            selection: self.selection.into(),
            stages: self.status,
            marks: self.marked,
        };
        let listing = session.call(|context| app::list(&request, context))?;
        session.present(&listing, |page| report::list::draw(page, &listing))?;
        Ok(Status::Passed)
    }
}
