use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::options::Pasted;
use super::session::Session;
use super::status::Status;
use crate::app::{self, Add, Code};
use crate::model::shell::{shell, shell_path};
use crate::model::text::one_line;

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
    pub fn run(self, session: &Session) -> Result<Status> {
        ensure!(session.pack.is_none(), "`add` writes to your personal pack; leave out --pack");
        let pasting = self.pasted.read(session)?;
        let request = Add { code: Code::read(&self.file)?, pasting, id: self.id };
        let added = session.call(|context| app::add(&request, context))?;
        session.present(&added, |page| {
            let (title, id) = (one_line(&added.title), &added.problem);
            page.wrapped(
                "",
                &format!("Added {title} as {id}. To give it more cases or a reference, edit"),
            );
            page.line(format!("  {}", one_line(&added.folder)));
            page.next_command(&format!(
                "kata check {} --problem {}",
                shell_path(&self.file),
                shell(id)
            ));
        })?;
        Ok(Status::Passed)
    }
}
