use anyhow::Result;
use chrono::NaiveDate;

use super::session::Session;
use super::status::Status;
use crate::app::{self, PlanChange};
use crate::report;

/// Lay out the days until an interview, or show that plan
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata plan --until 2030-03-01
  kata plan --until 2030-03-01 --list blind75 --minutes-a-day 60
  kata plan --list my-list.md
  kata plan                     today, and the week ahead")]
pub struct Args {
    /// The last day of practice
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    until: Option<NaiveDate>,
    /// Take new problems from this list only: blind75, neetcode150, backtracking, all, or a file
    #[arg(long, value_name = "NAME | FILE")]
    list: Option<String>,
    /// [default: as it was, or 90]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(10..=1440))]
    minutes_a_day: Option<u32>,
    /// Show every day, and name what is left out
    #[arg(long)]
    all: bool,
    /// Forget the plan
    #[arg(long, conflicts_with_all = ["until", "list", "minutes_a_day", "all"])]
    clear: bool,
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().map_err(|_| "give a day of the calendar as YYYY-MM-DD")
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let Self { until, list, minutes_a_day, all, clear } = self;
        let change = PlanChange { pack: session.pack.clone(), until, list, minutes_a_day };
        let planned = if clear {
            session.call(|context| app::clear_plan(change.pack.as_deref(), context))?
        } else {
            session.call(|context| app::plan(&change, context))?
        };
        session.present(&planned, |page| {
            if let Some(plan) = &planned.plan {
                report::plan::draw(page, plan, all);
                page.next_command(&session.suggest("kata next"));
            }
        })?;
        Ok(Status::Passed)
    }
}
