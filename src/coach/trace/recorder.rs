//! Runs one case twice: as `check` does, for the verdict, and then instrumented, for the calls.
//! So tracing cannot change a verdict, and a trace can end the moment that it is full.

use std::fs::{self, File};
use std::io::Read;
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::events::{Events, Limit};
use super::record::Trace;
use crate::language::recording::{MAX_BYTES, MAX_CALLS, cues_beside};
use crate::language::{Built, Mode, Program, backend};
use crate::model::Verdict;
use crate::model::files::MIB;
use crate::model::text::{grouped, with_commas};
use crate::problem::Case;
use crate::process::Scratch;
use crate::runner::{Debugged, Debugging, Limits, Runner, Solution, SolutionResult, Suite};
use crate::syntax::Submission;
use crate::syntax::tracing::{Missing, Objection, Tracing};

/// On top of the time limit, for the recording itself.
const RECORDING_TIME: Duration = Duration::from_secs(15);
/// For a run that is known not to end in time.
const ENDLESS_TIME: Duration = Duration::from_secs(2);

pub struct Recorder<'a> {
    pub runner: &'a Runner,
    pub solution: &'a Solution,
    /// Without cases.
    pub suite: &'a Suite,
    pub case: &'a Case,
}

pub struct Narrated {
    pub result: SolutionResult,
    /// As the recorder wrote them.
    pub events: String,
    /// The run was too long to record whole.
    pub is_cut: bool,
}

enum Attempt {
    Ran(Recording),
    Rejected(Vec<Objection>),
}

struct Recording {
    events: Events,
    verdict: Verdict,
}

impl Recorder<'_> {
    pub fn trace(&self) -> Result<Trace> {
        let (problem, limits) = (&self.suite.problem, self.suite.limits);
        let built = self.runner.build(self.solution, &problem.contract(), Mode::Optimised)?;
        let Debugged { mut result, unjudged, returned, .. } = self.run(built, limits)?;
        result.notes.extend(unjudged.map(|reason| format!("Not judged: {reason}")));

        let time = match result.verdict {
            Verdict::TimeLimit => ENDLESS_TIME,
            _ => limits.time + RECORDING_TIME,
        };
        let recording = match result.verdict {
            Verdict::CompileError => None,
            _ => self.record(Limits { time, memory: 2 * limits.memory, ..limits }, &mut result)?,
        };
        let Recording { events, verdict } =
            recording.unwrap_or(Recording { events: Events::default(), verdict: result.verdict });
        let calls_cut = match events.limit {
            Some(Limit::Calls) => Some(format!("{} calls", grouped(MAX_CALLS))),
            Some(Limit::Bytes) => Some(format!("{} MiB of values", MAX_BYTES / MIB)),
            None if verdict == Verdict::TimeLimit => Some(format!("{} s", time.as_secs_f64())),
            None => None,
        };
        if calls_cut.is_none() && verdict != result.verdict {
            result.notes.push(
                "The traced run ended differently from the judged one, so its calls may differ \
                 too. Look for chance, hash order or undefined behaviour."
                    .into(),
            );
        }
        // The steps do not reach the finished board, so the answer must show it.
        if let Some(case) = result.cases.first_mut().filter(|_| events.are_steps_cut) {
            case.actual = case.actual.take().or(returned);
        }
        let steps_cut = (events.are_steps_cut).then(|| {
            format!("The steps end at their limit, after {}.", grouped(events.steps.len()))
        });
        let calls_cut =
            calls_cut.map(|limit| format!("The trace was cut at its limit of {limit}."));
        Ok(Trace {
            title: problem.title.clone(),
            source: self.solution.text.clone(),
            result,
            calls: events.calls,
            steps: events.steps,
            only_steps_are_cut: calls_cut.is_none() && steps_cut.is_some(),
            cut: calls_cut.into_iter().chain(steps_cut).reduce(|one, other| one + " " + &other),
        })
    }

    /// Traces as much as will build, and notes the rest in `result`.
    fn record(&self, limits: Limits, result: &mut SolutionResult) -> Result<Option<Recording>> {
        let source = Submission::read(self.solution.language, &self.solution.text).source;
        let mut tracing = Tracing::new(&source);
        loop {
            match self.attempt(tracing.instrumented(), limits)? {
                Attempt::Ran(recording) => {
                    result.notes.extend(notes_on(&tracing.missing()));
                    return Ok(Some(recording));
                }
                Attempt::Rejected(objections) if tracing.retreat(&objections) => {}
                Attempt::Rejected(_) => break,
            }
        }
        result.notes.push("No calls are shown: the file does not build with tracing added.".into());
        Ok(None)
    }

    fn attempt(&self, text: String, limits: Limits) -> Result<Attempt> {
        let traced = Solution { text, ..self.solution.clone() };
        let built = self.runner.build(&traced, &self.suite.problem.contract(), Mode::Traced);
        self.runner.cancel.check()?;
        let program = match built {
            Ok(Built::Program(program)) => program,
            Ok(Built::Rejected(complaint)) => {
                let objections = backend(traced.language).objections(&complaint.text);
                return Ok(Attempt::Rejected(objections));
            }
            // The toolchain has just built the file itself, so it is the recorder that it refuses.
            Err(_) => return Ok(Attempt::Rejected(Vec::new())),
        };
        let (SolutionResult { verdict, line, .. }, written) =
            self.recorded(program, None, limits)?;
        if verdict == Verdict::CompileError {
            let objection = line.map(|line| Objection { line, ..Objection::default() });
            return Ok(Attempt::Rejected(Vec::from_iter(objection)));
        }
        Ok(Attempt::Ran(Recording { events: Events::read(&written), verdict }))
    }

    /// The events of a reference that runs with a walkthrough's cues.
    pub fn narrated(&self, cues: &str) -> Result<Narrated> {
        let (problem, limits) = (&self.suite.problem, self.suite.limits);
        let program = match self.runner.build(self.solution, &problem.contract(), Mode::Traced)? {
            Built::Program(program) => program,
            Built::Rejected(it) => bail!("{} does not build: {}", self.solution.name, it.text),
        };
        let (result, events) = self.recorded(program, Some(cues), limits)?;
        let read = Events::read(&events);
        let is_cut = read.limit.is_some() || read.are_steps_cut;
        Ok(Narrated { is_cut: is_cut || result.verdict == Verdict::TimeLimit, result, events })
    }

    fn recorded(
        &self,
        mut program: Box<Program>,
        cues: Option<&str>,
        limits: Limits,
    ) -> Result<(SolutionResult, String)> {
        let folder = Scratch::new()?;
        let path = folder.path().join("events");
        let file = File::create_new(&path).context("cannot make a file for the trace")?;
        if let Some(cues) = cues {
            fs::write(cues_beside(&path), cues).context("cannot make a file for the trace")?;
        }
        program.record = Some(path);
        let result = self.run(Built::Program(program), limits)?.result;
        // Enough for the calls and the steps of both processes of a round trip.
        let mut written = Vec::new();
        file.take(5 * MAX_BYTES).read_to_end(&mut written).context("cannot read the trace")?;
        Ok((result, String::from_utf8_lossy(&written).into_owned()))
    }

    fn run(&self, built: Built, limits: Limits) -> Result<Debugged> {
        let (mut suite, case) = (self.suite.clone(), self.case.clone());
        suite.limits = limits;
        self.runner.debug(Debugging { solution: self.solution, built, suite, case, echo: None })
    }
}

fn notes_on(missing: &Missing) -> Vec<String> {
    let listed = |functions: &[(&str, usize)]| {
        with_commas(functions.iter().map(|(name, line)| format!("`{name}` (line {line})")))
    };
    let mut notes = Vec::new();
    if !missing.calls.is_empty() {
        notes.push(format!(
            "Calls of {} are not shown: the file does not build with tracing added there.",
            listed(&missing.calls)
        ));
    }
    if !missing.lines.is_empty() {
        let functions = listed(&missing.lines);
        notes.push(format!("Lines of {functions} are not shown: kata cannot add steps there."));
    }
    if !missing.variables.is_empty() {
        let each = missing.variables.iter().map(|(name, place)| format!("`{name}` in `{place}`"));
        notes.push(format!("The compiler does not let kata read {}.", with_commas(each)));
    }
    notes
}
