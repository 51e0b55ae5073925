use anyhow::Result;

use super::options::Preferred;
use super::session::Session;
use super::status::Status;
use crate::app::{self, Show};
use crate::model::shell::shell;
use crate::report::catalogue;

/// Show a problem's statement and signature, or what a topic is about
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata show n-queens
  kata show n-queens --lang java
  kata show --topic sliding-window")]
pub struct Args {
    /// [default: n-queens]
    problem: Option<String>,
    /// Show how to recognise this topic, its idea and its traps
    #[arg(long, value_name = "NAME", conflicts_with_all = ["problem", "edge_cases", "questions"])]
    topic: Option<String>,
    #[command(flatten)]
    language: Preferred,
    /// Show the edge cases to test
    #[arg(long)]
    edge_cases: bool,
    /// Show the usual questions, with answers that give the approach away
    #[arg(long)]
    questions: bool,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let pack = session.pack.clone();
        if let Some(name) = &self.topic {
            let shown = session.call(|context| app::show_topic(pack.as_deref(), name, context))?;
            let list = session.suggest(&format!("kata list --topic {}", shell(&shown.topic.id)));
            session.present(&shown, |page| {
                catalogue::topic(page, &shown);
                page.next_command(&list);
            })?;
            return Ok(Status::Passed);
        }
        let request = Show { pack, problem: self.problem, language: self.language.lang };
        let shown = session.call(|context| app::show(&request, context))?;
        session.present(&shown, |page| {
            catalogue::details(page, &shown.problem, self.edge_cases, self.questions);
        })?;
        Ok(Status::Passed)
    }
}
