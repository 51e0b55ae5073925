use std::io::{IsTerminal, stdin, stdout};

use anyhow::Result;

use super::options::Preferred;
use super::session::Session;
use super::status::Status;
use crate::app::{self, SolutionsRequest};
use crate::report::{console, study};

/// Read each approach, from the slowest to the best
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata solutions n-queens --lang python
  kata solutions n-queens --approach bitmask --color always | less -R")]
pub struct Args {
    /// [default: n-queens]
    problem: Option<String>,
    #[command(flatten)]
    language: Preferred,
    /// Show only this approach
    #[arg(long, value_name = "ID")]
    approach: Option<String>,
    /// Do not ask first, though you have not tried the problem
    #[arg(long, short)]
    yes: bool,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let mut request = SolutionsRequest {
            pack: session.pack.clone(),
            problem: self.problem,
            language: self.language.lang,
            approach: self.approach,
            even_if_untried: self.yes,
        };
        let mut shown = session.call(|context| app::solutions(&request, context))?;
        if shown.solutions.is_empty() {
            let can_ask = stdin().is_terminal() && stdout().is_terminal() && !session.is_json;
            if can_ask && !console::confirm("Show the solutions anyway?", &session.context)? {
                return Ok(Status::Passed);
            }
            request.even_if_untried = true;
            shown = session.call(|context| app::solutions(&request, context))?;
        }
        session.present(&shown, |page| study::solutions(page, &shown))?;
        Ok(Status::Passed)
    }
}
