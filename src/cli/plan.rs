use std::path::PathBuf;

use anyhow::Result;
use chrono::NaiveDate;

use super::Status;
use super::options::Global;
use super::selection::list_called;
use crate::model::output::real_path;
use crate::problem::Problem;
use crate::report::page::Page;
use crate::report::{console, json, plan};
use crate::study::{Goal, GoalChange, History, now};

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
    /// Take new problems from this list only: blind75, neetcode150, backtracking or all
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// [default: as it was, or 90]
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

/// A pack's own list may be called `all`.
fn list_or_all(name: &str, problems: &[Problem]) -> Result<Option<String>> {
    match list_called(name, problems) {
        Err(_) if name.eq_ignore_ascii_case("all") => Ok(None),
        list => list.cloned().map(Some),
    }
}

/// That of this pack.
pub fn stored_goal(global: &Global) -> Result<Option<Goal>> {
    History::read()?.goal(pack_folder(global).as_deref())
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        if self.clear {
            History::write()?.set_goal(pack_folder(global).as_deref(), None)?;
            console::note("there is no plan now");
            let document = global.json().then(|| json::print(serde_json::json!({"plan": null})));
            return document.unwrap_or(Ok(())).map(|()| Status::Passed);
        }
        let (problems, now) = (global.pack()?.outlines()?, now());
        let list = self.list.map(|name| list_or_all(&name, &problems)).transpose()?;
        let change = GoalChange { until: self.until, list, minutes_a_day: self.minutes_a_day };
        let is_changed = change != GoalChange::default();
        let goal = change.applied_to(stored_goal(global)?, pack_folder(global), now)?;
        if is_changed {
            History::write()?.set_goal(goal.pack.as_deref(), Some(&goal))?;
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
