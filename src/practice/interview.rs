//! The end of a mock: the graded cases, the complexity claims and the follow-up questions.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use colored::Colorize;
use crossterm::event::KeyCode;

use super::events::{Event, Inbox};
use super::line::Line;
use super::reader::{Reader, View};
use super::{Mock, Task};
use crate::app::Attempt;
use crate::catalogue::require_function;
use crate::measure::{ClaimVerdict, Comparison, Formula, Standing};
use crate::model::Language;
use crate::model::text::printable;
use crate::process::Cancel;
use crate::report::page::Page;
use crate::report::practice::Debrief;
use crate::report::{compare, verdict};
use crate::runner::{Policy, Runner, Solution, Suite};
use crate::study::Performance;

const CLAIM_BUDGET: Duration = Duration::from_secs(5);
const CLAIM_QUESTIONS: [&str; 2] = [
    "What is the time complexity of your solution?",
    "And its space complexity, leaving out the answer itself?",
];

impl Mock {
    pub(super) fn interview(
        &mut self,
        inbox: &Inbox,
        reader: &mut Reader,
    ) -> Result<Option<Debrief>> {
        let solution = Solution {
            name: self.task.path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            language: Language::of_file(&self.task.path).unwrap_or(Language::USUAL),
            text: self.state.submitted.clone().unwrap_or_default(),
            approach: None,
        };
        let mut suite = self.suite_for(&solution);
        let attempt = Attempt { command: "mock", complete: true, policy: Policy::default() };
        // A mock that is resumed has been recorded already.
        let is_recorded = self.state.recorded;
        let result =
            self.meanwhile(inbox, reader, "Running all the cases…", |runner| match is_recorded {
                true => Ok(runner.judge(&solution, &suite)?.result),
                false => Ok(attempt.make(runner, &solution, &suite)?.result),
            })?;
        self.state.recorded = true;
        self.checkpoint();

        let variables = suite.problem.variables.clone();
        let parse = |answer: &str| Formula::parse(answer, &variables);
        for (at, question) in CLAIM_QUESTIONS.iter().enumerate() {
            let question = &format!("{question} Here {}", variables.explained());
            let is_formula = |answer: &str| parse(answer).err().filter(|_| !answer.is_empty());
            if !self.ask(
                inbox,
                reader,
                at,
                question,
                &|page| verdict::closing(page, &result),
                &is_formula,
            )? {
                return Ok(None);
            }
        }
        let [time_claims, space_claims] =
            [0, 1].map(|at| Vec::from_iter(parse(&self.state.answers[at])));
        suite.random = None;
        let comparison = Comparison {
            pack: &suite.pack,
            suite: &suite,
            budget: CLAIM_BUDGET,
            time_claims,
            space_claims,
        };
        let mut field = vec![solution];
        field.extend(Solution::references(&suite.pack, &suite.problem, None, &field)?);
        let standings: Vec<Standing> = match result.verdict.is_accepted() {
            true => {
                self.meanwhile(inbox, reader, "Timing your solution to check that…", |runner| {
                    comparison.run(runner, &field, &|_| {})
                })?
            }
            false => Vec::new(),
        };

        for (at, follow_up) in suite.problem.follow_ups.iter().enumerate() {
            let context = |page: &mut Page| {
                compare::terminal::own_analysis(page, if at == 0 { &standings } else { &[] })
            };
            if !self.ask(
                inbox,
                reader,
                CLAIM_QUESTIONS.len() + at,
                &follow_up.question,
                &context,
                &|_| None,
            )? {
                return Ok(None);
            }
        }
        let state = &self.state;
        let measured = standings.first().map(|own| [&own.claims.time, &own.claims.space]);
        let claim = |at: usize| {
            let verdict =
                measured.and_then(|claims| claims[at].as_ref()).map(|claim| claim.verdict);
            (!state.answers[at].is_empty()).then_some(verdict.unwrap_or(ClaimVerdict::CannotTell))
        };
        let performance = Performance {
            verdict: result.verdict,
            hints: state.hints,
            ran_out_of_time: state.used_seconds >= state.allowed_seconds,
            claims: [claim(0), claim(1)],
            skipped_follow_ups: state.answers[CLAIM_QUESTIONS.len()..]
                .iter()
                .filter(|it| it.is_empty())
                .count(),
        };
        Ok(Some(Debrief {
            assessment: performance.assess(&suite.problem),
            result,
            standings,
            seconds: (state.used_seconds, state.allowed_seconds),
            hints: state.hints,
            runs: state.runs,
            answers: state.answers.clone(),
        }))
    }

    /// The interview must end, so a fault in the file's examples only keeps it from being accepted.
    fn suite_for(&self, solution: &Solution) -> Suite {
        let Task { request, runner, prepared, .. } = &self.task;
        let mut suite = Suite::clone(&prepared.suite);
        match request.prepare(runner, solution, Some(prepared)) {
            Ok(prepared) => suite = Suite::clone(&prepared.suite),
            Err(error) => {
                suite.doubt = Some(format!("{error:#}"))
                    .filter(|_| require_function(solution.file(), &suite.problem).is_ok())
            }
        }
        suite
    }

    /// Does slow work while still listening for Ctrl-C.
    fn meanwhile<T: Send>(
        &self,
        inbox: &Inbox,
        reader: &mut Reader,
        doing: &str,
        work: impl FnOnce(&Runner) -> Result<T> + Send,
    ) -> Result<T> {
        let (mut runner, done) = (self.task.runner.clone(), inbox.sender.clone());
        runner.cancel = Cancel::default();
        let mut page = Reader::page();
        page.aside("", doing);
        thread::scope(|scope| {
            let worker = scope.spawn(|| {
                let outcome = work(&runner);
                let _ = done.send(Event::Done);
                outcome
            });
            while !worker.is_finished() {
                let waited = reader
                    .draw(&self.title(), "", &page, &[])
                    .and_then(|()| inbox.next(Some(Duration::from_millis(50))));
                waited.inspect_err(|_| runner.cancel.cancel())?;
            }
            worker.join().expect("the worker does not panic")
        })
    }

    /// Gets answer number `at`, unless an earlier sitting did. False if the learner paused.
    fn ask(
        &mut self,
        inbox: &Inbox,
        reader: &mut Reader,
        at: usize,
        question: &str,
        context: &dyn Fn(&mut Page),
        objection: &dyn Fn(&str) -> Option<String>,
    ) -> Result<bool> {
        let (mut typed, mut objected) = (Line::default(), None::<String>);
        while self.state.answers.len() <= at {
            let mut page = Reader::page();
            context(&mut page);
            page.heading(&printable(question));
            page.gap();
            page.wrapped("> ", &typed.with_cursor());
            objected.iter().for_each(|advice| page.wrapped("  ", &advice.yellow().to_string()));
            // Like the hints, this page is read from its end.
            reader.show(View::Hints);
            reader.draw(
                &self.title(),
                "",
                &page,
                &[
                    ("enter", if typed.text().is_empty() { "skip" } else { "answer" }),
                    ("esc", "pause"),
                ],
            )?;
            match inbox.next(None)? {
                Some(Event::Key(KeyCode::Esc)) => return Ok(false),
                Some(Event::Key(KeyCode::Enter)) => {
                    objected = objection(typed.text());
                    if objected.is_none() {
                        self.state.answers.push(typed.text().to_owned());
                        self.checkpoint();
                    }
                }
                Some(other) => typed.edit(&other),
                None => {}
            }
        }
        Ok(true)
    }
}
