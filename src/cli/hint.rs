use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::app::{self, Hint, Reveal};
use crate::report::study;

/// Reveal one more hint
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata hint n-queens
  kata hint n-queens --number 1     back to the first hint")]
pub struct Args {
    /// [default: n-queens]
    problem: Option<String>,
    /// Show the hints up to this one, and go on from there next time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    number: Option<u16>,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let reveal = self.number.map_or(Reveal::OneMore, |number| Reveal::Exactly(number.into()));
        let request = Hint { pack: session.pack.clone(), problem: self.problem, reveal };
        let hints = session.call(|context| app::hint(&request, context))?;
        session.present(&hints, |page| study::revealed(page, &hints))?;
        Ok(Status::Passed)
    }
}
