use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::session::Session;
use super::status::Status;
use crate::app::{self, PastRequest};
use crate::model::files::shown;
use crate::model::output;
use crate::model::text::printable;
use crate::report::{self, console, json};

const SHOWN: u32 = 10;

/// Show your progress, or bring back the source of an attempt
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata history
  kata history n-queens --limit 50
  kata history --source 12 --output earlier.py")]
pub struct Args {
    /// Only this problem
    problem: Option<String>,
    /// How many attempts to list [default: 10; all of them in JSON]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Print the source of this attempt
    #[arg(long, value_name = "ID", conflicts_with_all = ["problem", "limit"])]
    source: Option<i64>,
    /// Write that source to a new file
    #[arg(long, short, value_name = "FILE", requires = "source")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        if let Some(id) = self.source {
            return bring_back(id, self.output.as_deref(), session).map(|()| Status::Passed);
        }
        let limit = self.limit.or((!session.is_json).then_some(SHOWN));
        let request = PastRequest { pack: session.pack.clone(), problem: self.problem, limit };
        let past = session.call(|context| app::history(&request, context))?;
        session.present(&past, |page| report::history::draw(page, &past))?;
        Ok(Status::Passed)
    }
}

fn bring_back(id: i64, file: Option<&Path>, session: &Session) -> Result<()> {
    let attempt = session.call(|context| app::attempt_source(id, context))?;
    if let Some(path) = file {
        let name = shown(path);
        ensure!(
            output::create(path, &attempt.source)?,
            "{name} exists, and was left as it is; choose another name"
        );
        console::note(&format!("wrote {name}"));
    }
    match file {
        _ if session.is_json => json::print(&attempt),
        Some(_) => Ok(()),
        None if std::io::stdout().is_terminal() => console::print(&printable(&attempt.source)),
        None => console::print(&attempt.source),
    }
}
