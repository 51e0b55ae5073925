use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Global, Judging};
use crate::measure::steady_times;
use crate::model::Language;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{catalogue, console, json, run};
use crate::runner::Runner;

/// Show a problem, then judge, time and compare its references (the default)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata run                      the Rust references for N-Queens
  kata run --lang java --all    the Java ones, on the graded cases too
  kata run mine.py              your file beside the Python references")]
pub struct Args {
    /// A problem [default: n-queens], and files to run beside its references
    #[arg(value_name = "PROBLEM | FILE")]
    words: Vec<PathBuf>,
    /// Run the graded cases too
    #[arg(long)]
    all: bool,
    /// The references' language [default: that of the files, or rust]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    lang: Option<Language>,
    #[command(flatten)]
    judging: Judging,
}

impl Args {
    pub fn run(mut self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        let (problem, mut solutions) = self.judging.line_up(&pack, &self.words, self.lang)?;
        if self.all && solutions.iter().any(|it| !it.is_too_slow_for(&problem)) {
            for slow in solutions.extract_if(.., |it| it.is_too_slow_for(&problem)) {
                console::note(&format!(
                    "left out {}, which is too slow for these cases",
                    slow.name
                ));
            }
        }
        let runner = Runner::new(specialist)?;
        let mut cases = self.judging.cases_for(&runner, &pack, &problem, &solutions)?;
        cases.retain(|case| self.all || !case.graded);
        ensure!(!cases.is_empty(), "every case is graded; add --all to run them");
        if !global.json() {
            let mut page = Page::new();
            catalogue::statement(&mut page, &problem, &pack.statement(&problem)?);
            page.gap();
            page.print()?;
        }

        let progress = Progress::spinner("Preparing the cases");
        let limits = self.judging.limits(&problem);
        let suite = runner.suite(&pack, problem, cases, limits)?;
        let mut judged = Vec::new();
        for solution in &solutions {
            progress.say(&format!("Judging {}", solution.name));
            judged.push(runner.judge(solution, &suite)?);
        }
        progress.say("Timing");
        steady_times(&mut judged, &suite, &runner.cancel)?;
        let results: Vec<_> = judged.into_iter().map(|judged| judged.result).collect();
        drop(progress);

        if global.json() {
            json::print_results(&results)?;
        } else {
            let mut page = Page::new();
            run::timings(&mut page, &results);
            run::complexity(&mut page, &suite.problem, &results);
            run::conclusion(&mut page, &results);
            page.print()?;
        }
        Ok(Status::of_verdicts(results.iter().map(|result| result.verdict)))
    }
}
