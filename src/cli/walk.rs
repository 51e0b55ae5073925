use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Global, Preferred, named_problem};
use crate::catalogue::Pack;
use crate::model::files::shown;
use crate::model::output;
use crate::problem::SpecialistName;
use crate::queens::Player;
use crate::queens::search::{MAX_N, Method};
use crate::queens::show::{html, stream};
use crate::queens::walk::{Listing, Walk};
use crate::report::console;

/// Watch N-Queens being solved, one narrated step at a time
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata walk
  kata walk --n 8 --approach bitmask --lang python
  kata walk --html queens.html")]
pub struct Args {
    /// [default: n-queens]
    problem: Option<String>,
    /// The size of the board, from 1 to 9
    #[arg(long, short, default_value = "4", value_parser = clap::value_parser!(u8).range(1..=MAX_N as i64))]
    n: u8,
    /// Go straight to this approach
    #[arg(long)]
    approach: Option<Method>,
    #[command(flatten)]
    language: Preferred,
    /// Write one self-contained page in place of playing here
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let problem = named_problem(&global.pack()?, self.problem.as_deref())?;
        ensure!(
            problem.specialist == Some(SpecialistName::Queens),
            "{} has no walkthrough; try `kata walk n-queens`",
            problem.title
        );
        // The searches mirror the built-in references, so those are the code to show.
        let references = Pack::BuiltIn.references(&named_problem(&Pack::BuiltIn, None)?)?;
        let (n, language) = (usize::from(self.n), self.language.get());
        if let Some(path) = &self.html {
            output::check_report_path(path, &[])?;
            output::replace(path, &html::page(&references, n, language, self.approach)?)?;
            console::note(&format!("wrote {}; open it in a browser", shown(path)));
            if !global.json() {
                return Ok(Status::Passed);
            }
        }

        let (walk, listings) = (Walk::new(n), Listing::all(&references, language)?);
        let (chapter, trace) = walk.search(self.approach.unwrap_or(Method::BoardScan));
        let span = if self.approach.is_some() { walk.span(chapter) } else { 0..walk.len() };
        if global.json() {
            stream::json(&walk, span, trace, &listings)?;
        } else if Player::is_available() {
            Player::new(&walk, &listings, span.start).run()?;
        } else {
            stream::text(&walk, span)?;
        }
        Ok(Status::Passed)
    }
}
