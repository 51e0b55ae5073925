use anyhow::{Context, Result};

use super::session::Session;
use super::status::Status;
use crate::app::{self, NewProblem};
use crate::model::Language;
use crate::model::shell::shell_path;

/// Write a small working problem into your own pack
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata new two-sum --pack my-problems
  kata new two-sum --pack my-problems --lang python")]
pub struct Args {
    /// Lower-case words and hyphens
    id: String,
    /// [default: your usual one, or rust]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    lang: Option<Language>,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let pack = session.pack.clone();
        let pack =
            pack.context("add --pack DIR: the folder, new or not, that holds your problems")?;
        let request = NewProblem { pack, id: self.id, language: self.lang };
        let written = session.call(|context| app::new_problem(&request, context))?;
        session.present(&written, |page| {
            page.line("Wrote a problem that works as it is. Make it your own:");
            written.files.iter().for_each(|file| page.line(format!("  {file}")));
            page.next_command(&format!("kata verify {}", shell_path(&request.pack)));
        })?;
        Ok(Status::Passed)
    }
}
