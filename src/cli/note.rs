use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::app::{self, NoteChange, NoteRequest};
use crate::model::files;
use crate::report::look_back;

/// Keep a note on a problem, to be shown after each review
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata note coin-change 'Greedy fails on 1, 5, 6.'
  kata note 322 --append 'Start the table at amount + 1.'
  kata note coin-change         show it")]
pub struct Args {
    /// Its id, LeetCode number or URL
    problem: String,
    /// The note; - is standard input. With none, the note is shown
    #[arg(allow_hyphen_values = true)]
    text: Option<String>,
    /// Add the text as a new line, and keep what is there
    #[arg(long, short, requires = "text")]
    append: bool,
    /// Remove the note
    #[arg(long, conflicts_with = "text")]
    clear: bool,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let is_change = self.clear || self.text.is_some();
        let mut text = self.text.unwrap_or_default();
        if text == "-" {
            text = session.context.unless_cancelled(|| files::read_standard_input(1))??;
        }
        let change = if self.append { NoteChange::Append(text) } else { NoteChange::Replace(text) };
        let (pack, change) = (session.pack.clone(), is_change.then_some(change));
        let request = NoteRequest { pack, problem: self.problem, change };
        let noted = session.call(|context| app::note(&request, context))?;
        session.present(&noted, |page| look_back::note(page, &noted, is_change))?;
        Ok(Status::Passed)
    }
}
