use anyhow::{Context, Result};

use super::Status;
use super::options::Global;
use crate::model::text::{days_from_now, one_line};
use crate::report::escape::shell;
use crate::report::json;
use crate::report::page::Page;
use crate::study::{History, Rating, date_of, now};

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
    pub fn run(self, global: &Global) -> Result<Status> {
        let id = match History::read()?.progress()?.contains_key(&self.problem) {
            true => self.problem,
            false => global.pack()?.id_of(&self.problem)?,
        };
        let due = History::write()?.rate(&id, self.rating)?.with_context(|| {
            format!(
                "there is no sitting of {} to rate; `kata start {}` begins one",
                one_line(&id),
                shell(&id)
            )
        })?;
        if global.json() {
            json::print(
                serde_json::json!({"problem": id, "rating": self.rating, "due": date_of(due)}),
            )?;
        } else {
            let mut page = Page::new();
            page.wrapped(
                "",
                &format!("{} comes back {}.", one_line(&id), days_from_now((due - now()).max(0))),
            );
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
