use anyhow::Result;
use clap::ValueEnum;

use super::options::Selection;
use super::session::Session;
use super::status::Status;
use crate::app::{self, MarkRequest, ProblemMark};
use crate::model::text::{count, one_line, with_commas};

const NAMED: usize = 3;

#[derive(Clone, Copy, ValueEnum)]
enum As {
    /// You can solve it already
    Known,
    /// You do not want it
    Skipped,
    /// It comes first
    Starred,
    /// Take the mark away
    New,
}

/// Mark problems as known, skipped or starred
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata mark two-sum 15 --as known
  kata mark --list solved.csv --as known
  kata mark --topic bit --as skipped")]
pub struct Args {
    /// Each by its id, LeetCode number or URL
    #[arg(value_name = "PROBLEM", required_unless_present_any = ["list", "topic", "level"], conflicts_with_all = ["list", "topic", "level"])]
    problems: Vec<String>,
    #[arg(long = "as", value_name = "MARK", ignore_case = true, help = "The mark")]
    mark: As,
    #[command(flatten)]
    selection: Selection,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let (mark, effect) = match self.mark {
            As::Known => (Some(ProblemMark::Known), "as known: never planned, and never due"),
            As::Skipped => (Some(ProblemMark::Skipped), "as skipped: never picked for you"),
            As::Starred => (Some(ProblemMark::Starred), "as starred: picked first"),
            As::New => (None, "as new: picked as any other"),
        };
        let (pack, selection) = (session.pack.clone(), self.selection.into());
        let request = MarkRequest { pack, problems: self.problems, selection, mark };
        let marked = session.call(|context| app::mark(&request, context))?;
        let ids = &marked.problems;
        let named = if ids.len() > NAMED { count(ids.len(), "problem") } else { with_commas(ids) };
        session.present(&marked, |page| {
            page.wrapped("", &format!("Marked {} {effect}.", one_line(&named)))
        })?;
        Ok(Status::Passed)
    }
}
