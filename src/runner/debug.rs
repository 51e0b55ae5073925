//! One case, run with the language's checks on and its prints shown as they come.

use std::time::Duration;

use anyhow::Result;

use super::result_builder::ResultBuilder;
use super::{Limits, Runner, Session, Solution, SolutionResult, Suite};
use crate::catalogue::Pack;
use crate::language::{Built, backend};
use crate::model::Verdict;
use crate::problem::{Case, Problem};
use crate::process::Echo;

const FOR_EVER: Duration = Duration::from_secs(1 << 32);
/// Sanitizers keep a shadow of the memory, and hold on to what is freed.
const CHECKED_MEMORY: u64 = 4;

pub struct Debugged {
    pub result: SolutionResult,
    pub answer: Option<String>,
    /// Why the answer could not be judged; the case is then reported as skipped.
    pub unjudged: Option<String>,
}

impl Runner {
    /// Takes the solution with its checked build.
    pub fn debug(
        &self,
        (solution, built): (&Solution, Built),
        pack: &Pack,
        (problem, case, limits): (Problem, Case, Limits),
        echo: fn(&str, bool),
    ) -> Result<Debugged> {
        let mut suite = Suite::new(problem, vec![case], limits);
        suite.require_fit(solution.language)?;
        let program = match built {
            Built::Program(program) => program,
            Built::Rejected(complaint) => {
                let result =
                    ResultBuilder::new(self.specialists, solution, &suite, &suite.cases, false)
                        .rejected(&complaint);
                return Ok(Debugged { result, answer: None, unjudged: None });
            }
        };
        let roomy = Limits { time: FOR_EVER, memory: limits.memory * CHECKED_MEMORY, ..limits };
        let mut session = Session::start(&program, roomy, &self.cancel)?;
        let (named, folder) = (solution.clone(), format!("{}/", program.folder().display()));
        let relay: Echo = Box::new(move |text, is_stderr| {
            let own =
                text.split_inclusive('\n').filter(|line| !backend(named.language).is_noise(line));
            echo(&named.with_own_name(&own.collect::<String>().replace(&folder, "")), is_stderr);
        });
        session.echo(relay);
        let (mut outcome, prints) = session.ask(&suite.cases[0])?;
        drop(session);

        let answer = outcome.as_ref().ok().map(|reply| reply.answer.preview(600));
        let mut unjudged = None;
        match &mut outcome {
            // Only now, so that the reference never delays the prints.
            Ok(_) => match self.suite(pack, suite.problem.clone(), suite.cases.clone(), limits) {
                Ok(complete) => suite = complete,
                Err(error) => unjudged = Some(format!("{error:#}")),
            },
            Err(failure) if solution.line_in(&failure.message).is_some() => {}
            Err(failure) => {
                // A sanitizer's report names the line, or at least the address.
                let addresses = prints
                    .stderr
                    .split("/program+")
                    .skip(1)
                    .filter_map(|rest| rest.split(')').next());
                let addresses = addresses.collect::<Vec<_>>().join(" ");
                let report = prints.stderr.clone()
                    + &program.locate(&addresses, &self.cancel).unwrap_or_default();
                if let Some(line) = solution.line_in(&report) {
                    failure.message += &format!("\n  at {}:{line}", solution.built_name());
                }
            }
        }
        self.cancel.check()?;
        let mut marks = ResultBuilder::new(self.specialists, solution, &suite, &suite.cases, false);
        let result = match outcome {
            Err(failure) if failure.verdict == Verdict::CompileError => {
                marks.printed(0, prints);
                marks.rejected(&failure.message)
            }
            Ok(_) if unjudged.is_some() => {
                marks.printed(0, prints);
                SolutionResult { verdict: Verdict::Skipped, ..marks.finish() }
            }
            outcome => {
                marks.mark(0, outcome, prints);
                marks.finish()
            }
        };
        Ok(Debugged { result, answer, unjudged })
    }
}
