use std::path::PathBuf;

use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::app::{self, Fill};
use crate::model::text::{count, one_line};

/// Write a problem's missing expected values and its walkthrough's frames
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata fill two-sum --pack my-problems
  kata fill n-queens --cases private.yaml")]
pub struct Args {
    /// [default: the pack's only problem, or n-queens]
    problem: Option<String>,
    /// The file to fill [default: the problem's own, in --pack]
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    /// Write only the walkthrough's frames, and leave the cases as they are
    #[arg(long, conflicts_with = "cases")]
    frames: bool,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let request = Fill {
            pack: session.pack.clone(),
            problem: self.problem,
            cases: self.cases,
            only_frames: self.frames,
        };
        let filled = session.call(|context| app::fill(&request, context))?;
        let (values, file) = (count(filled.filled, "expected value"), one_line(&filled.file));
        session.present(&filled, |page| {
            if !self.frames {
                page.line(format!("Wrote {values} into {file}."));
            }
            if let Some(file) = &filled.frames {
                page.line(format!("Wrote the walkthrough's frames into {}.", one_line(file)));
            } else if self.frames {
                page.line("This problem has no walk.yaml, so nothing was written.");
            }
        })?;
        Ok(Status::Passed)
    }
}
