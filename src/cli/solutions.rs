use std::io::{IsTerminal, stdin, stdout};

use anyhow::Result;

use super::options::Preferred;
use super::session::Session;
use super::status::Status;
use crate::app::{self, SolutionsRequest};
use crate::model::shell::shell;
use crate::report::{console, study};

const READ_ON: &str = "That may be enough to try again. Read on, to the approaches and code?";

/// Read the lesson, and then each approach from the slowest to the best
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata solutions coin-change --idea
  kata solutions n-queens --lang python
  kata solutions n-queens --approach bitmask --color always | less -R")]
pub struct Args {
    /// [default: n-queens]
    problem: Option<String>,
    #[command(flatten)]
    language: Preferred,
    /// Stop after the observation that unlocks the problem, with no code
    #[arg(long, conflicts_with = "approach")]
    idea: bool,
    /// Show only this approach
    #[arg(long, value_name = "ID")]
    approach: Option<String>,
    /// Ask nothing: neither before an untried problem, nor after the observation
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
            only_the_idea: self.idea,
            even_if_untried: self.yes,
        };
        let can_ask =
            stdin().is_terminal() && stdout().is_terminal() && !session.is_json && !self.yes;
        let mut shown = session.call(|context| app::solutions(&request, context))?;
        if shown.is_kept_back() {
            if can_ask && !console::confirm("Show the solutions anyway?", &session.context)? {
                return Ok(Status::Passed);
            }
            request.even_if_untried = true;
            shown = session.call(|context| app::solutions(&request, context))?;
        }
        if session.is_json || request.approach.is_some() {
            session.present(&shown, |page| study::approaches(page, &shown))?;
            return Ok(Status::Passed);
        }
        let (idea, rest) = shown.lesson_parts();
        console::show(|page| study::idea(page, idea))?;
        let pauses = can_ask && !rest.is_empty();
        if self.idea || pauses && !console::confirm(READ_ON, &session.context)? {
            return Ok(Status::Passed);
        }
        let walk = session.suggest(&format!("kata walk {}", shell(&shown.problem)));
        console::show(|page| study::rest(page, &shown, &walk))?;
        Ok(Status::Passed)
    }
}
