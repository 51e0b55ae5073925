use anyhow::{Result, ensure};

use super::session::Session;
use super::status::Status;
use crate::app::{self, Doctor};
use crate::model::Language;
use crate::report;

/// Try each language's toolchain, and say how to install what is missing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata doctor                   try them all
  kata doctor --lang python     only the one that you use
  kata doctor --install         fetch the website's libraries first

Exit status 2 means that a language is broken, or that one which --lang names
is missing, or that there is none.")]
pub struct Args {
    /// Try only this language; may be repeated
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    lang: Vec<Language>,
    /// Fetch the libraries that the website has, into kata's own folder. This is the only command that uses the network
    #[arg(long)]
    install: bool,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let request = Doctor { languages: self.lang, install: self.install };
        let examined = session.call(|context| app::doctor(&request, context))?;
        session.present(&examined, |page| report::doctor::draw(page, &examined.toolchains))?;
        ensure!(examined.faults.is_empty(), "{}", examined.faults.join("\n\n"));
        Ok(Status::Passed)
    }
}
