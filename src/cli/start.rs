use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::Status;
use super::options::{Global, Preferred, named_problem};
use crate::app::{starter_text, working_file};
use crate::catalogue::{Pack, require_function};
use crate::model::files::shown;
use crate::model::{Language, output};
use crate::problem::Problem;
use crate::report::escape::shell_path;
use crate::report::page::Page;
use crate::report::{catalogue, console, json};
use crate::runner::Solution;
use crate::study::History;

/// Write a starter file for a problem
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata start n-queens --lang python
  kata start 78
  kata start n-queens --output second_try.java")]
pub struct Args {
    /// Its id, LeetCode number or URL [default: n-queens]
    problem: Option<String>,
    #[command(flatten)]
    language: Preferred,
    /// The file to write [default: named after the problem]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        let problem = named_problem(&pack, self.problem.as_deref())?;
        let by_ending = self.output.as_deref().and_then(Language::of_file);
        let chosen = Preferred { lang: self.language.lang.or(by_ending) };
        let language = chosen.for_problem(&problem)?;
        let path = self.output.unwrap_or_else(|| working_file(language, &problem.id));
        if Language::of_file(&path) != Some(language) {
            bail!(
                "{} must end in .{} to be judged as {}",
                shown(&path),
                language.ending(),
                language.title()
            );
        }
        let created = write_starter(&path, &pack, &problem, language)?;
        if !created
            && Solution::read(&path)
                .and_then(|found| require_function(found.file(), &problem))
                .is_err()
        {
            bail!(
                "{} exists, and was left as it is; choose another name with --output",
                shown(&path)
            );
        }
        if let Err(error) =
            History::write().and_then(|history| history.remember_language(chosen.get()))
        {
            console::note(&format!("{error:#}"));
        }

        let next = format!("kata watch {}{}", shell_path(&path), global.pack_argument());
        if global.json() {
            json::print(
                serde_json::json!({"file": path.to_string_lossy(), "language": language, "created": created, "next": next}),
            )?;
            return Ok(Status::Passed);
        }
        let mut page = Page::new();
        page.wrapped(
            "",
            &match created {
                true => format!(
                    "Wrote {}. Open it in your editor: the statement is at its top.",
                    shown(&path)
                ),
                false => format!(
                    "{} exists, and was left as it is. For a fresh start, add --output FILE.",
                    shown(&path)
                ),
            },
        );
        page.next_command(&next);
        page.print().map(|()| Status::Passed)
    }
}

/// False if the file exists.
pub fn write_starter(
    path: &Path,
    pack: &Pack,
    problem: &Problem,
    language: Language,
) -> Result<bool> {
    let mut page = Page::with_width(76);
    catalogue::bare_statement(&mut page, problem, &pack.statement(problem)?);
    output::create(path, &starter_text(language, problem, &page.uncoloured())?)
}
