use anyhow::{Context, Result};

use super::Status;
use super::options::{Global, Preferred};
use crate::author::new_problem;
use crate::model::files::shown;
use crate::report::escape::shell_path;
use crate::report::json;
use crate::report::page::Page;

/// Write a small working problem into your own pack
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata new two-sum --pack my-problems
  kata new two-sum --pack my-problems --lang python")]
pub struct Args {
    /// Lower-case words and hyphens
    id: String,
    #[command(flatten)]
    language: Preferred,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = global
            .pack
            .as_deref()
            .context("add --pack DIR: the folder, new or not, that holds your problems")?;
        let files: Vec<_> = new_problem(pack, &self.id, self.language.get())?
            .iter()
            .map(|path| shown(path))
            .collect();
        if global.json() {
            json::print(serde_json::json!({ "files": files }))?;
        } else {
            let mut page = Page::new();
            page.line("Wrote a problem that works as it is. Make it your own:");
            files.iter().for_each(|file| page.line(format!("  {file}")));
            page.next_command(&format!("kata verify {}", shell_path(pack)));
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
