use std::path::PathBuf;

use anyhow::Result;

use super::options::{Judging, Pasted, seconds};
use super::session::Session;
use super::status::Status;
use crate::app::{self, Code, Stress};
use crate::model::files::shown;
use crate::model::output;
use crate::report::{author, console};

/// Test a file on random inputs, and shrink a failure to a small case
#[derive(clap::Args)]
#[command(mut_arg("cases", |arg| arg.hide(true)), after_help = "Examples:
  kata stress mine.py
  kata stress mine.py --against brute.py --limit '0 <= nums[i] <= 9'
  kata stress mine.cpp --seed 7 --runs 20000 --save found.yaml")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    /// The same seed gives the same inputs
    #[arg(long, default_value = "1")]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "1000", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The most time to spend searching, and again shrinking
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    budget: f64,
    /// Write the failing case to this new file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Take the answers from this slow solution of yours, in any language
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// With --against, a constraint such as '1 <= nums.length <= 8'. May be repeated
    #[arg(long, value_name = "CONSTRAINT", requires = "against", allow_hyphen_values = true)]
    limit: Vec<String>,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pasted: Pasted,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let request = Stress {
            subject: self.judging.subject(&self.file, self.pasted, session)?,
            seed: self.seed,
            runs: self.runs as usize,
            budget: self.budget,
            against: self.against.as_deref().map(Code::read).transpose()?,
            limits: self.limit,
        };
        let outcome = session.call(|context| app::stress(&request, context))?;
        let [stressed] = &outcome.results;
        session.present(&outcome, |page| author::stressed(page, &outcome.title, stressed))?;
        if let Some((path, found)) = self.save.zip(outcome.counterexample.as_ref()) {
            let is_new = output::create(&path, &found.yaml)?;
            let state = if is_new { "holds the case" } else { "exists, and was left as it is" };
            console::note(&format!("{} {state}", shown(&path)));
        }
        Ok(Status::of_verdicts([stressed.result.verdict]))
    }
}
