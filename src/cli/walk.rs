use std::path::PathBuf;

use anyhow::Result;

use super::options::Preferred;
use super::session::Session;
use super::status::Status;
use crate::app::{self, MAX_N, Method, WalkRequest};
use crate::model::files::shown;
use crate::model::output;
use crate::report::walk::{html, text};
use crate::report::{console, json};
use crate::terminal;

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
    pub fn run(self, session: &Session) -> Result<Status> {
        let request = WalkRequest {
            pack: session.pack.clone(),
            problem: self.problem,
            n: self.n.into(),
            approach: self.approach,
            language: self.language.lang,
        };
        let walked = session.call(|context| app::walk(&request, context))?;
        if let Some(path) = &self.html {
            output::check_report_path(path, &[])?;
            output::replace(path, &html::page(&walked))?;
            console::note(&format!("wrote {}; open it in a browser", shown(path)));
        }
        match self.html {
            _ if session.is_json => json::stream(&walked, &session.context)?,
            Some(_) => {}
            None if terminal::is_available() => terminal::play(&walked, &session.context)?,
            None => text::print(&walked, &session.context)?,
        }
        Ok(Status::Passed)
    }
}
