use std::path::Path;

use anyhow::{Context, Result};

use super::Status;
use super::options::{Global, progress_so_far, readable_problems};
use crate::language::starter_name;
use crate::report::escape::shell;
use crate::report::json;
use crate::report::page::Page;
use crate::study::{History, Stage, advise, now};

/// Pick what to practise, by spaced repetition
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata next
  kata next --format json")]
pub struct Args {}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let problems = readable_problems(&global.pack()?)?;
        let advice =
            advise(&problems, &progress_so_far(), now()).context("the pack has no problems")?;
        let (id, language) = (&advice.problem.id, History::language());
        let started = language
            .map(|language| starter_name(language, id))
            .filter(|file| Path::new(file).exists());
        let command = match (advice.stage, started) {
            (Stage::New | Stage::Tried, Some(file)) => format!("watch {}", shell(&file)),
            // A review starts from an empty file, which a mock writes for itself.
            (Stage::Due | Stage::Solved, _) => format!("mock {}", shell(id)),
            _ => format!(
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
