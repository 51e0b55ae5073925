use anyhow::Result;

use super::Status;
use super::options::{Global, Preferred, named_problem};
use crate::language::backend;
use crate::problem::Topic;
use crate::report::escape::shell;
use crate::report::page::Page;
use crate::report::{catalogue, json, study};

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
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        if let Some(name) = &self.topic {
            return show_topic(pack.topics()?.find(name)?, global);
        }
        let problem = named_problem(&pack, self.problem.as_deref())?;
        let statement = pack.statement(&problem)?;
        let language = self.language.for_problem(&problem)?;
        let (backend, plan) = (backend(language), &problem.signature.plan);
        let declaration = backend.declaration(plan, "...");
        if global.json() {
            let mut about = catalogue::summary_json(&problem);
            about["statement"] = statement.into();
            about["declaration"] = declaration.into();
            about["edge_cases"] = serde_json::json!(problem.edge_cases);
            about["questions"] = serde_json::json!(problem.questions);
            json::print(serde_json::json!({ "problem": about }))?;
        } else {
            let mut page = Page::new();
            catalogue::statement(&mut page, &problem, &statement);
            page.heading(&format!("In {}", language.title()));
            page.gap();
            for class in plan.nodes().into_iter().filter_map(|kind| backend.node_class(kind)) {
                page.aside("", "This is ready:");
                page.line(class);
                page.gap();
            }
            page.line(&declaration);
            if self.edge_cases {
                study::edge_cases(&mut page, &problem);
            }
            if self.questions {
                study::questions(&mut page, &problem);
            }
            if !self.edge_cases
                && !self.questions
                && problem.edge_cases.len() + problem.questions.len() > 0
            {
                page.gap();
                page.aside(
                    "",
                    "Add --edge-cases for what to test, or --questions for the usual questions.",
                );
            }
            page.print()?;
        }
        Ok(Status::Passed)
    }
}

fn show_topic(topic: &Topic, global: &Global) -> Result<Status> {
    if global.json() {
        json::print(serde_json::json!({ "topic": topic }))?;
    } else {
        let mut page = Page::new();
        catalogue::topic(&mut page, topic);
        page.next_command(&format!(
            "kata list --topic {}{}",
            shell(&topic.id),
            global.pack_argument()
        ));
        page.print()?;
    }
    Ok(Status::Passed)
}
