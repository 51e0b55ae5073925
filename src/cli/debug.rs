use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::one_case::OneCase;
use super::options::{Global, Judging};
use super::pasting::{Pasted, choose};
use crate::app::Chosen;
use crate::language::{Mode, Script};
use crate::model::text::one_line;
use crate::queens::specialist;
use crate::report::escape::shell;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{debug, json};
use crate::runner::{Debugging, Runner, Solution, Suite};

/// Run one case with live prints, run-time checks and no time limit
#[derive(clap::Args)]
#[command(mut_arg("time_limit", |arg| arg.hide(true)), after_help = "Examples:
  kata debug mine.py                    the smallest case that fails
  kata debug mine.rs --input 'n = 6'
  kata debug mine.cpp --case n=4 --keep scratch")]
pub struct Args {
    /// The file that you would paste into LeetCode
    file: PathBuf,
    #[command(flatten)]
    one_case: OneCase,
    /// Do not run: leave a stand-alone program in this new folder, for a debugger
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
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
        let progress = Progress::spinner("Preparing the case");
        let case =
            self.one_case.choose(&self.judging, &runner, &pack, &problem, &own, &solution)?;
        let mut page = Page::new();
        if let Some(folder) = &self.keep {
            let script = Script { signature: &problem.signature, input: &case.input, folder };
            let words = runner.stand_alone(&solution, &problem.contract(), script)?;
            let command = words.iter().map(|word| shell(word)).collect::<Vec<_>>().join(" ");
            drop(progress);
            if global.json() {
                return json::print(serde_json::json!({ "command": command }))
                    .map(|()| Status::Passed);
            }
            page.wrapped(
                "",
                &format!(
                    "Left a program that runs {}. Its copy of your file has the same line numbers.",
                    one_line(&case.name)
                ),
            );
            page.next_command(&command);
            return page.print().map(|()| Status::Passed);
        }
        // Built now, as the spinner must be gone before the first print.
        let built = runner.build(&solution, &problem.contract(), Mode::Checked)?;
        drop(progress);
        self.one_case.note_breach(&problem, &case);

        let echo =
            if global.json() { |text: &str, _| debug::echo(text, true) } else { debug::echo };
        let limits = self.judging.limits(&problem);
        let suite = Suite::new(&runner, &pack, problem, limits)?;
        let debugged = runner.debug(Debugging {
            solution: &solution,
            built,
            suite,
            case,
            echo: Some(echo),
        })?;
        if global.json() {
            json::print_results(&[&debugged.result])?;
        } else {
            debug::draw(&mut page, &debugged);
            page.print()?;
        }
        Ok(Status::of_one_case(debugged.result.verdict))
    }
}
