use std::path::PathBuf;

use anyhow::Result;

use super::options::Preferred;
use super::session::Session;
use super::status::Status;
use crate::app::{self, MAX_N, WalkRequest, Walked};
use crate::model::files::shown;
use crate::model::output;
use crate::report::walk::{self, narrated, queens};
use crate::report::{console, json};
use crate::terminal;

/// Watch a problem being solved, one narrated step at a time
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata walk
  kata walk --n 8 --approach bitmask --lang python
  kata walk coin-change --html coins.html
  kata walk two-sum --input 'nums = [3,8,4], target = 7'")]
pub struct Args {
    /// [default: n-queens]
    problem: Option<String>,
    /// For N-Queens, the size of the board, from 1 to 9 [default: 4]
    #[arg(long, short, value_parser = clap::value_parser!(u8).range(1..=MAX_N as i64))]
    n: Option<u8>,
    /// Your own example, as the website writes it
    #[arg(long, value_name = "TEXT", conflicts_with = "n", allow_hyphen_values = true)]
    input: Option<String>,
    /// Play this approach
    #[arg(long, value_name = "ID")]
    approach: Option<String>,
    #[command(flatten)]
    language: Preferred,
    /// Write one self-contained page in place of playing here
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        if let Some(path) = &self.html {
            output::check_report_path(path, &[])?;
        }
        let request = WalkRequest {
            pack: session.pack.clone(),
            problem: self.problem,
            n: self.n.map(usize::from),
            input: self.input,
            approach: self.approach,
            language: self.language.lang,
        };
        let walked = session.call(|context| app::walk(&request, context))?;
        let context = &session.context;
        if let Some(path) = &self.html {
            output::replace(path, &walk::page(&walked))?;
            console::note(&format!("wrote {}; open it in a browser", shown(path)));
        }
        match &walked.value {
            Walked::Queens(_) if session.is_json => json::stream(&walked, context)?,
            Walked::Narrated(_) if session.is_json => json::print(&walked)?,
            _ if self.html.is_some() => {}
            Walked::Queens(it) if terminal::is_available() => terminal::play(it, context)?,
            Walked::Narrated(it) if terminal::is_available() => terminal::play(it, context)?,
            Walked::Queens(it) => queens::text::print(it, context)?,
            Walked::Narrated(it) => console::show(|page| narrated::text::draw(page, it))?,
        }
        Ok(Status::Passed)
    }
}
