use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use super::options::Global;
use super::pasting::Pasted;
use crate::app::{Added, add};
use crate::model::files::shown;
use crate::model::text::one_line;
use crate::pasted::freed_order;
use crate::report::escape::{shell, shell_path};
use crate::report::page::Page;
use crate::report::{console, json};
use crate::runner::Solution;

/// Keep a pasted problem, so that it is listed and reviewed like the others
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata add mine.py                      the examples are in a comment
  kata add mine.cpp --examples statement.txt --id stock-ii")]
pub struct Args {
    /// A file that declares the problem's function or class
    file: PathBuf,
    #[command(flatten)]
    pasted: Pasted,
    /// Its name [default: from its title, or its function]
    #[arg(long)]
    id: Option<String>,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        ensure!(global.pack.is_none(), "`add` writes to your personal pack; leave out --pack");
        let (pasting, solution) = (self.pasted.read()?, Solution::read(&self.file)?);
        let Added { draft, folder, warning } = add(&pasting, solution.file(), self.id)?;
        let problem = draft.pack().problem(&draft.id)?;
        let order = freed_order(&problem);
        draft.notes.iter().chain(&order).chain(&warning).for_each(|note| console::note(note));
        for limit in &draft.unread_limits {
            console::note(&format!("random inputs will not keep to {limit}"));
        }
        if global.json() {
            json::print(
                serde_json::json!({"problem": draft.id, "folder": folder.to_string_lossy()}),
            )?;
        } else {
            let mut page = Page::new();
            page.wrapped(
                "",
                &format!(
                    "Added {} as {}. To give it more cases or a reference, edit",
                    one_line(&problem.title),
                    draft.id
                ),
            );
            page.line(format!("  {}", shown(&folder)));
            page.next_command(&format!(
                "kata check {} --problem {}",
                shell_path(&self.file),
                shell(&draft.id)
            ));
            page.print()?;
        }
        Ok(Status::Passed)
    }
}
