use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::options::{Pace, Preferred, Selection, seconds};
use super::session::Session;
use super::status::Status;
use crate::app::{self, BeginMock};
use crate::model::shell::shell;
use crate::report::{console, practice};
use crate::terminal;

/// Sit a timed technical screen, with questions and a debrief
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata mock                     resume one, or take a problem not seen lately
  kata mock --topic graphs --level medium
  kata mock n-queens --lang java --minutes 30")]
pub struct Args {
    /// [default: that of a paused mock, or one that you have not seen lately]
    #[arg(conflicts_with_all = ["list", "topic", "level"])]
    problem: Option<String>,
    #[command(flatten)]
    language: Preferred,
    #[command(flatten)]
    selection: Selection,
    /// The time on the clock
    #[arg(long, default_value = "45", value_parser = |text: &str| seconds(text).map_err(|_| "give a number of minutes, such as 30"))]
    minutes: f64,
    /// Start afresh, though one is paused; its file is kept
    #[arg(long)]
    new: bool,
    /// Look at the file ten times a second, for mounts that report no changes
    #[arg(long)]
    poll: bool,
    #[command(flatten)]
    pace: Pace,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        ensure!(
            terminal::is_available(),
            "a mock interview needs a terminal; in a script, use `kata check`"
        );
        let request = BeginMock {
            pack: session.pack.clone(),
            problem: self.problem,
            selection: self.selection.into(),
            language: self.language.lang,
            minutes: self.minutes,
            afresh: self.new,
            pace: self.pace.is_wanted(),
            folder: PathBuf::new(),
            is_beside_statement: false,
        };
        let mock = session.call(|context| app::begin_mock(&request, context))?.value;
        let resume = session.suggest(&format!("kata mock {}", shell(&mock.state.problem)));
        let outcome = terminal::sit(mock, self.poll, &session.context);
        console::show(|page| {
            if let Ok(Some(debrief)) = &outcome {
                practice::debrief(page, debrief);
            } else {
                page.wrapped("", "The mock is paused, and its clock has stopped.");
                page.next_command(&resume);
            }
        })?;
        Ok(Status::of_verdicts(outcome?.map(|debrief| debrief.result.verdict)))
    }
}
