use std::path::PathBuf;

use anyhow::Result;

use super::options::Preferred;
use super::session::Session;
use super::status::Status;
use crate::app::{self, Start};
use crate::model::text::one_line;

/// Write a starter file for a problem
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata start n-queens --lang python
  kata start 78
  kata start n-queens --output second_try.java")]
pub struct Args {
    /// Its id, LeetCode number or URL [default: n-queens]
    problem: Option<String>,
    #[command(flatten)]
    language: Preferred,
    /// The file to write [default: named after the problem]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let (pack, language) = (session.pack.clone(), self.language.lang);
        let request = Start { pack, problem: self.problem, language, file: self.output };
        let started = session.call(|context| app::start(&request, context))?;
        let file = one_line(&started.file);
        let said = if started.created {
            format!("Wrote {file}. Open it in your editor: the statement is at its top.")
        } else {
            format!("{file} exists, and was left as it is. For a fresh start, add --output FILE.")
        };
        session.present(&started, |page| {
            page.wrapped("", &said);
            page.next_command(&started.next);
        })?;
        Ok(Status::Passed)
    }
}
