use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Global, Judging, seconds};
use crate::author::Stress;
use crate::model::files::shown;
use crate::model::output;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{author, console, json};
use crate::runner::{Runner, Solution, Suite};

/// Test a file on random inputs, and shrink a failure to a small case
#[derive(clap::Args)]
#[command(mut_arg("cases", |arg| arg.hide(true)), after_help = "Examples:
  kata stress mine.py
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
    #[command(flatten)]
    judging: Judging,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        ensure!(
            self.judging.cases.is_none(),
            "`stress` makes its own cases; use `kata check` with --cases"
        );
        let (pack, solution) = (global.pack()?, Solution::read(&self.file)?);
        let problem = self.judging.problem_of(&pack, &solution)?;
        let limits = self.judging.limits(&problem);
        let (runner, progress) = (Runner::new(specialist)?, Progress::bar("Building"));
        let suite = Suite::new(&runner, &pack, problem, limits)?;
        let budget = Duration::from_secs_f64(self.budget);
        let stress = Stress {
            runner: &runner,
            suite: &suite,
            seed: self.seed,
            runs: self.runs as usize,
            budget,
        };
        let stressed =
            stress.run(&solution, &|share| progress.reach(share, "Trying random inputs"))?;
        drop(progress);

        if global.json() {
            json::print(
                serde_json::json!({"results": [stressed], "counterexample": stressed.result.counterexample}),
            )?;
        } else {
            let mut page = Page::new();
            author::stressed(&mut page, &suite.problem.title, &stressed);
            page.print()?;
        }
        if let Some((path, found)) = self.save.zip(stressed.result.counterexample.as_ref()) {
            let outcome = if output::create(&path, &found.yaml)? {
                "holds the case"
            } else {
                "exists, and was left as it is"
            };
            console::note(&format!("{} {outcome}", shown(&path)));
        }
        Ok(Status::of(stressed.result.verdict.is_accepted()))
    }
}
