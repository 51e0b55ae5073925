use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::app::{self, Rate, Rating};
use crate::model::text::{days_from_now, one_line};

/// Overrule the rating of your latest sitting of a problem
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata rate two-sum hard        it took longer than it looks
  kata rate 51 good             the failures were only slips")]
pub struct Args {
    /// Its id, LeetCode number or URL
    problem: String,
    #[arg(ignore_case = true, help = "How it really went")]
    rating: Rating,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let request =
            Rate { pack: session.pack.clone(), problem: self.problem, rating: self.rating };
        let rated = session.call(|context| app::rate(&request, context))?;
        let (id, when) = (one_line(&rated.problem), days_from_now(rated.due_in_seconds));
        session.present(&rated, |page| page.wrapped("", &format!("{id} comes back {when}.")))?;
        Ok(Status::Passed)
    }
}
