use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::Status;
use super::options::{Global, Judging, seconds};
use crate::measure::{Comparison, Formula};
use crate::model::files::shown;
use crate::model::text::one_line;
use crate::model::{Language, output};
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{compare, console, json};
use crate::runner::Runner;

/// Time files beside the references as n grows, and test your complexity claims
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata compare mine.py
  kata compare mine.py --time-claim 'O(n!)' --space-claim 'O(n^2)'
  kata compare --lang cpp --budget 30 --html references.html")]
pub struct Args {
    /// Your files. With none, or only a problem's id, the references are compared
    #[arg(value_name = "FILE")]
    words: Vec<PathBuf>,
    /// The time that you say your solution takes; your reasons may follow. May be repeated
    #[arg(long, value_name = "O(...)")]
    time_claim: Vec<String>,
    /// The space that you say it takes, leaving out the input and the answer. May be repeated
    #[arg(long, value_name = "O(...)")]
    space_claim: Vec<String>,
    /// How long to spend judging and timing
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    budget: f64,
    /// Also write the comparison as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The references' language [default: that of the files, or rust]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    lang: Option<Language>,
    #[command(flatten)]
    judging: Judging,
}

impl Args {
    pub fn run(mut self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        let (problem, solutions) = self.judging.line_up(&pack, &self.words, self.lang)?;
        let (runner, limits) = (Runner::new(specialist)?, self.judging.limits(&problem));
        let cases = self.judging.cases_for(&runner, &pack, &problem, &solutions)?;
        self.html
            .iter()
            .try_for_each(|path| output::check_report_path(path, &self.judging.inputs(&pack)))?;

        let read = |flag: &str, claims: &[String]| {
            let formulas = claims.iter().map(|text| Formula::parse(text, &problem.variables));
            formulas.collect::<Result<Vec<_>, _>>().map_err(|fix| {
                anyhow!("{flag}: {fix}. Here {}", one_line(&problem.variables.explained()))
            })
        };
        let time_claims = read("--time-claim", &self.time_claim)?;
        let space_claims = read("--space-claim", &self.space_claim)?;

        let progress = Progress::bar("Building");
        let suite = runner.suite(&pack, problem, cases, limits)?;
        let comparison = Comparison {
            pack: &pack,
            suite: &suite,
            budget: Duration::from_secs_f64(self.budget),
            time_claims,
            space_claims,
        };
        let standings =
            comparison.run(&runner, &solutions, &|share| progress.reach(share, "Timing"))?;
        drop(progress);

        if let Some(path) = &self.html {
            output::replace(path, &compare::html::page(&suite.problem, &standings, &solutions))?;
            console::note(&format!("wrote {}", shown(path)));
        }
        if global.json() {
            json::print_results(&standings)?;
        } else {
            let mut page = Page::new();
            compare::terminal::draw(&mut page, &suite.problem, &standings);
            page.print()?;
        }
        Ok(Status::of_verdicts(standings.iter().map(|standing| standing.result.verdict)))
    }
}
