use std::io::{IsTerminal, stdin, stdout};

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Global, Preferred, named_problem};
use crate::catalogue::PackFile;
use crate::report::escape::shell;
use crate::report::page::Page;
use crate::report::{console, json, study};
use crate::study::History;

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
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        let problem = named_problem(&pack, self.problem.as_deref())?;
        let (mut files, language) = (pack.references(&problem)?, self.language.get());
        // An approach that is not written in the chosen language is shown in one that it is.
        files.sort_by_key(|file| {
            (
                problem.approaches.iter().position(|a| a.id == file.stem),
                file.stem.clone(),
                file.language != language,
            )
        });
        files.dedup_by(|later, earlier| later.stem == earlier.stem);
        let known: Vec<_> = files.iter().map(|file| file.stem.clone()).collect();
        ensure!(
            !known.is_empty(),
            "{} has no references; they go in solutions/{}/",
            problem.title,
            problem.id
        );
        files.retain(|file| self.approach.as_ref().is_none_or(|id| *id == file.stem));
        ensure!(!files.is_empty(), "there is no such approach; choose from {}", known.join(", "));

        let record = History::read().and_then(|history| history.progress());
        if !self.yes
            && record.is_ok_and(|record| {
                record.get(&problem.id).is_none_or(|progress| progress.attempts == 0)
            })
        {
            console::note(&format!(
                "you have not tried this one yet; `kata start {}` begins it",
                shell(&problem.id)
            ));
            if stdin().is_terminal()
                && stdout().is_terminal()
                && !global.json()
                && !console::confirm("Show the solutions anyway?")?
            {
                return Ok(Status::Passed);
            }
        }
        if let Err(error) = History::write().and_then(|history| history.read_solutions(&problem.id))
        {
            console::note(&format!("{error:#}"));
        }
        if global.json() {
            let entry = |file: &PackFile| serde_json::json!({"approach": file.stem, "language": file.language, "notes": problem.approach(&file.stem), "source": file.text});
            json::print(
                serde_json::json!({"problem": problem.id, "solutions": files.iter().map(entry).collect::<Vec<_>>()}),
            )?;
        } else {
            let mut page = Page::new();
            files
                .iter()
                .enumerate()
                .for_each(|(at, file)| study::approach(&mut page, &problem, at + 1, file));
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
