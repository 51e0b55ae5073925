use anyhow::Result;

use super::Status;
use super::options::{Global, named_problem};
use crate::language::backend;
use crate::model::Language;
use crate::report::page::Page;
use crate::report::{catalogue, json};

/// Show a problem's statement and signature
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata show n-queens
  kata show n-queens --lang java")]
pub struct Args {
    /// [default: n-queens]
    problem: Option<String>,
    /// The signature's language
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, default_value = "rust")]
    lang: Language,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        let problem = named_problem(&pack, self.problem.as_deref())?;
        let statement = pack.statement(&problem)?;
        let declaration = backend(self.lang).declaration(&problem.signature, "...");
        if global.json() {
            let mut about = catalogue::summary_json(&problem);
            about["statement"] = statement.into();
            about["declaration"] = declaration.into();
            json::print(serde_json::json!({ "problem": about }))?;
        } else {
            let mut page = Page::new();
            catalogue::statement(&mut page, &problem, &statement);
            page.heading(&format!("In {}", self.lang.title()));
            page.gap();
            page.line(textwrap::indent(&declaration, "    "));
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
