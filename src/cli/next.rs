use anyhow::{Context, Result};

use super::Status;
use super::options::{Global, progress_so_far};
use super::plan::stored_goal;
use crate::app::working_file;
use crate::report::escape::{shell, shell_path};
use crate::report::json;
use crate::report::page::Page;
use crate::study::{History, advise, follow, now};

/// Pick what to practise, by your plan or by spaced repetition
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata next
  kata next --format json")]
pub struct Args {}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let problems = global.pack()?.outlines()?;
        let (record, now, goal) =
            (progress_so_far(), now(), stored_goal(global).unwrap_or_default());
        let planned = goal
            .and_then(|goal| follow(&goal.plan(&problems, &record, now), &problems, &record, now));
        let advice = planned
            .or_else(|| advise(&problems, &record, now))
            .context("the pack has no problems")?;
        let (id, language) = (&advice.problem.id, History::language());
        let started =
            language.map(|language| working_file(language, id)).filter(|file| file.exists());
        let command = match started {
            Some(file) => format!("watch {}", shell_path(&file)),
            None => format!(
                "start {}{}",
                shell(id),
                if language.is_some() { "" } else { " --lang python" }
            ),
        };
        let command = format!("kata {command}{}", global.pack_argument());
        if global.json() {
            let next = serde_json::json!({"problem": id, "status": advice.stage, "reason": advice.reason, "command": command});
            json::print(serde_json::json!({ "next": next }))?;
        } else {
            let mut page = Page::new();
            page.heading(&advice.problem.title);
            page.wrapped("", &advice.reason);
            page.next_command(&command);
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
