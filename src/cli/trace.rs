use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::one_case::OneCase;
use super::options::{Global, Judging};
use super::pasting::{Pasted, choose};
use crate::app::Chosen;
use crate::coach::trace::{Marks, Recorder};
use crate::model::files::shown;
use crate::model::output;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{console, json, trace};
use crate::runner::{Runner, Solution, Suite};

/// Show your own calls on one case as a tree, with their arguments and results
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata trace mine.py                    the smallest case that fails
  kata trace mine.rs --input 'n = 4' --all
  kata trace mine.py --html trace.html")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    #[command(flatten)]
    one_case: OneCase,
    /// Also write the trace as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Show every call, however many screens that takes
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    pasted: Pasted,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let (solution, runner) = (Solution::read(&self.file)?, Runner::new(specialist)?);
        let Chosen { pack, problem, own, .. } =
            choose(&self.pasted.request(&self.judging, global)?, &runner, &solution)?;
        if let Some(path) = &self.html {
            let mut inputs = self.judging.inputs(&pack);
            inputs.extend(self.pasted.file().into_iter().chain([self.file.clone()]));
            output::check_report_path(path, &inputs)?;
        }

        let progress = Progress::spinner(&format!("Tracing {}", solution.name));
        let case =
            self.one_case.choose(&self.judging, &runner, &pack, &problem, &own, &solution)?;
        let limits = self.judging.limits(&problem);
        let suite = Suite::new(&runner, &pack, problem, limits)?;
        let recorder =
            Recorder { runner: &runner, solution: &solution, suite: &suite, case: &case };
        let recorded = recorder.trace()?;
        drop(progress);
        self.one_case.note_breach(&suite.problem, &case);

        let marks = Marks::of(&recorded);
        if let Some(path) = &self.html {
            output::replace(path, &trace::html(&recorded, &marks))?;
            console::note(&format!("wrote {}", shown(path)));
        }
        if global.json() {
            json::print_trace(&recorded)?;
        } else {
            let mut page = Page::new();
            trace::draw(&mut page, &recorded, &marks, self.all);
            page.print()?;
        }
        Ok(Status::of_one_case(recorded.result.verdict))
    }
}
