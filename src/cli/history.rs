use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Status;
use super::options::Global;
use crate::catalogue::Pack;
use crate::model::files::shown;
use crate::model::output;
use crate::model::text::printable;
use crate::report::page::Page;
use crate::report::{console, history, json};
use crate::study::{History, coming_reviews, now, topic_standings};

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
    pub fn run(mut self, global: &Global) -> Result<Status> {
        let store = History::read()?;
        if let Some(id) = self.source {
            let source = store
                .source(id)?
                .with_context(|| format!("there is no attempt {id}; `kata history` lists them"))?;
            if let Some(path) = &self.output {
                ensure!(
                    output::create(path, &source)?,
                    "{} exists, and was left as it is; choose another name",
                    shown(path)
                );
                console::note(&format!("wrote {}", shown(path)));
            }
            match (global.json(), &self.output) {
                (true, _) => json::print(serde_json::json!({"id": id, "source": source}))?,
                (false, None) => console::print(&if std::io::stdout().is_terminal() {
                    printable(&source)
                } else {
                    source
                })?,
                (false, Some(_)) => {}
            }
            return Ok(Status::Passed);
        }
        let mut record = store.progress()?;
        if let Some(id) = &mut self.problem {
            // A problem of another pack may have attempts.
            if !record.contains_key(id) {
                *id = global.pack()?.id_of(id)?;
            }
            record.retain(|known, _| known == id);
        }
        let attempts = store
            .attempts(self.problem.as_deref(), self.limit.or((!global.json()).then_some(SHOWN)))?;
        let pack = self.problem.is_none().then(|| global.pack()).transpose()?;
        let problems = pack.as_ref().map(Pack::outlines).transpose()?.unwrap_or_default();
        let (topics, reviews) =
            (topic_standings(&problems, &record), coming_reviews(&problems, &record, now()));
        if global.json() {
            json::print(
                serde_json::json!({"attempts": attempts, "topics": topics, "reviews": reviews}),
            )?;
        } else {
            let mut page = Page::new();
            history::draw(&mut page, &attempts, &record, now());
            history::outlook(
                &mut page,
                &topics,
                &pack.as_ref().map(Pack::topics).transpose()?.unwrap_or_default(),
                &reviews,
            );
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
