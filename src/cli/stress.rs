use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Global, Judging, seconds};
use super::pasting::{Pasted, choose};
use crate::app::{Chosen, Own, stress};
use crate::author::Stress;
use crate::catalogue::require_function;
use crate::model::files::shown;
use crate::model::output;
use crate::model::text::{count, one_line};
use crate::pasted::{apply_by_hand, fill_from_examples};
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{author, console, json};
use crate::runner::{Runner, Solution, StandIn, Suite};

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
    pub fn run(self, global: &Global) -> Result<Status> {
        ensure!(
            self.judging.cases.is_none(),
            "`stress` makes its own cases; use `kata check` with --cases"
        );
        let (solution, mut runner) = (Solution::read(&self.file)?, Runner::new(specialist)?);
        let chosen = choose(&self.pasted.request(&self.judging, global)?, &runner, &solution)?;
        let slow = self.against.as_deref().map(Solution::read).transpose()?;
        let suite = self.suite(&mut runner, &chosen, slow.clone())?;
        let progress = Progress::bar("Building");
        let budget = Duration::from_secs_f64(self.budget);
        let search = Stress {
            runner: &runner,
            suite: &suite,
            seed: self.seed,
            runs: self.runs as usize,
            budget,
            share: 1.0,
            ignores_generator: !self.limit.is_empty(),
        };
        let reach = |share| progress.reach(share, "Trying random inputs");
        let mut stressed = stress(&search, &chosen, &solution, slow.as_ref(), &reach)?;
        drop(progress);
        if let Some(StandIn { solution, unanswered }) = runner.stand_in.as_deref()
            && let unanswered @ 1.. = unanswered.load(Ordering::Relaxed)
        {
            let inputs = count(unanswered, "input");
            stressed.result.notes.push(format!(
                "{} had no answer for {inputs}, which did not count.",
                solution.name
            ));
        }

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
        Ok(Status::of_verdicts([stressed.result.verdict]))
    }

    /// With `slow`, the runner takes its answers from that, and the suite has the cases to try it on.
    fn suite(&self, runner: &mut Runner, chosen: &Chosen, slow: Option<Solution>) -> Result<Suite> {
        let (pack, mut problem) = (&chosen.pack, chosen.problem.clone());
        let limits = self.judging.limits(&problem);
        let Some(slow) = slow else {
            ensure!(
                !problem.examples_only || !pack.references(&problem)?.is_empty(),
                "{} has no reference to compare with; write a slow solution, and add --against FILE",
                one_line(&problem.title)
            );
            return Suite::new(runner, pack, problem, limits);
        };
        require_function(slow.file(), &problem)?;
        let mut cases =
            Own { found: Vec::new(), ..chosen.own.clone() }.before(pack.cases(&problem)?);
        cases.retain(|case| !case.graded && !case.is_generated);
        apply_by_hand(&mut problem, &self.limit)?;
        let unread = chosen.unread_limits.iter();
        let mut notes = Vec::from_iter(unread.map(|it| format!("The inputs do not keep to {it}")));
        if problem.examples_only {
            let guessed = fill_from_examples(&mut problem, &cases);
            notes.extend((!guessed.is_empty()).then(|| {
                format!("Where no limit is given, inputs keep near the examples ({}); --limit gives one.", guessed.join(", "))
            }));
        }
        cases.retain(|case| case.expected.is_some());
        runner.stand_in = Some(StandIn { solution: slow, unanswered: 0.into() }.into());
        let mut suite = runner.suite(pack, problem, cases, limits)?;
        suite.notes = notes;
        Ok(suite)
    }
}
