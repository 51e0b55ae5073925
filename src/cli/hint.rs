use anyhow::Result;

use super::Status;
use super::options::{Global, named_problem};
use crate::report::escape::shell;
use crate::report::page::Page;
use crate::report::{console, json, study};
use crate::study::History;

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
    pub fn run(self, global: &Global) -> Result<Status> {
        let problem = named_problem(&global.pack()?, self.problem.as_deref())?;
        let next = |seen: usize| self.number.map_or(seen + 1, usize::from).min(problem.hints.len());
        let seen = History::write()
            .and_then(|history| history.reveal(&problem.id, next))
            .unwrap_or_else(|error| {
                console::note(&format!(
                    "hints are not counted, so use --number for later ones: {error:#}"
                ));
                next(0)
            });
        if global.json() {
            json::print(
                serde_json::json!({"problem": problem.id, "hints": problem.hints[..seen], "total": problem.hints.len()}),
            )?;
        } else {
            let mut page = Page::new();
            study::hints(&mut page, &problem, seen);
            if seen == problem.hints.len() && !problem.examples_only {
                page.gap();
                page.aside(
                    "",
                    &format!(
                        "There are no more. `kata solutions {}` has the answers.",
                        shell(&problem.id)
                    ),
                );
            }
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
