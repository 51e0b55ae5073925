use std::path::PathBuf;

use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::app::{self, Part, Shard, Verify};
use crate::model::Language;
use crate::report::author;

/// Check that a pack's problems can be trusted
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata verify my-problems
  kata verify --problem n-queens --mutants
  kata verify --lang python --lang rust --shard 1/4")]
pub struct Args {
    /// The pack [default: that of --pack, or the built-in one]
    dir: Option<PathBuf>,
    /// Only this problem. May be repeated
    #[arg(long, value_name = "ID")]
    problem: Vec<String>,
    /// Run only this language's references, known mistakes and starters. May be repeated
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    lang: Vec<Language>,
    /// Also check that faulty copies of each Python reference fail
    #[arg(long)]
    mutants: bool,
    /// Check only that the ladders tell the slower solutions from the rest
    #[arg(long, conflicts_with = "mutants")]
    only_pace: bool,
    /// Check only the lessons and the walkthroughs
    #[arg(long, conflicts_with_all = ["mutants", "only_pace"])]
    only_lessons: bool,
    /// Only this share of the problems, such as 2/4
    #[arg(long, value_name = "I/N", conflicts_with = "problem")]
    shard: Option<Shard>,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let request = Verify {
            pack: self.dir.or(session.pack.clone()),
            problems: self.problem,
            languages: self.lang,
            mutants: self.mutants,
            only: self
                .only_pace
                .then_some(Part::Paces)
                .or(self.only_lessons.then_some(Part::Lessons)),
            shard: self.shard,
        };
        let verified = session.call(|context| app::verify(&request, context))?;
        session.present(&verified, |page| author::verified(page, &verified.problems))?;
        Ok(Status::of(verified.is_sound()))
    }
}
