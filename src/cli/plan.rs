use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chrono::NaiveDate;

use super::Status;
use super::options::{Global, readable_problems};
use super::selection::list_called;
use crate::model::output::real_path;
use crate::report::page::Page;
use crate::report::{console, json, plan};
use crate::study::{Goal, History, date_of, now};

const USUAL_MINUTES: u32 = 90;
const MAX_DAYS: i64 = 366;

/// Lay out the days until an interview, or show that plan
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata plan --until 2030-03-01
  kata plan --until 2030-03-01 --list blind75 --minutes-a-day 60
  kata plan                     the days that are left")]
pub struct Args {
    /// The last day of practice
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    until: Option<NaiveDate>,
    /// Take new problems from this list only: blind75, neetcode150 or backtracking
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// [default: 90]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(10..=1440))]
    minutes_a_day: Option<u32>,
    /// Forget the plan
    #[arg(long, conflicts_with_all = ["until", "list", "minutes_a_day"])]
    clear: bool,
}

fn date(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().map_err(|_| "give a day of the calendar as YYYY-MM-DD")
}

fn pack_folder(global: &Global) -> Option<PathBuf> {
    global.pack.as_deref().map(real_path)
}

/// The stored goal, if it is for this pack.
pub fn stored_goal(global: &Global) -> Result<Option<Goal>> {
    Ok(History::read()?.goal()?.filter(|goal| goal.pack == pack_folder(global)))
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        if self.clear {
            History::write()?.set_goal(None)?;
            console::note("there is no plan now");
            let document = global.json().then(|| json::print(serde_json::json!({"plan": null})));
            return document.unwrap_or(Ok(())).map(|()| Status::Passed);
        }
        let (problems, now) = (readable_problems(&global.pack()?)?, now());
        let is_changed =
            self.until.is_some() || self.list.is_some() || self.minutes_a_day.is_some();
        let mut goal = match self.until {
            Some(until) => {
                Goal { until, list: None, minutes_a_day: USUAL_MINUTES, pack: pack_folder(global) }
            }
            None => stored_goal(global)?
                .context("there is no plan yet; make one with `kata plan --until YYYY-MM-DD`")?,
        };
        let (today, until) = (date_of(now), goal.until);
        ensure!(until >= today, "{until} is past; give a day from {today} on with --until");
        ensure!(
            (until - today).num_days() <= MAX_DAYS,
            "{until} is over a year away; give a nearer day with --until"
        );
        goal.list =
            self.list.map(|name| list_called(&name, &problems).cloned()).transpose()?.or(goal.list);
        goal.minutes_a_day = self.minutes_a_day.unwrap_or(goal.minutes_a_day);
        if is_changed {
            History::write()?.set_goal(Some(&goal))?;
        }
        let planned = goal.plan(&problems, &History::read()?.progress()?, now);
        if global.json() {
            json::print(serde_json::json!({ "plan": planned }))?;
        } else {
            let mut page = Page::new();
            plan::draw(&mut page, &planned);
            page.next_command(&format!("kata next{}", global.pack_argument()));
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
