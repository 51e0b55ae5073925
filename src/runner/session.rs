//! One running solution, asked for one answer at a time.

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, bail};

use super::Limits;
use super::failure::Failure;
use crate::language::{Crash, MemoryLimits, Program, SOLUTION, backend};
use crate::model::files::MIB;
use crate::model::{Value, Verdict};
use crate::problem::Case;
use crate::process::{self, Allowance, Cancel, Child, Prints, Scratch, Stop, Stopwatch};

/// For the runtime's start, which is not the solution's time.
const PATIENCE: Duration = Duration::from_secs(20);
/// Ample to load a compiled program. Whatever it takes beyond that is its own code's.
const LOADING: Duration = Duration::from_millis(500);
/// To pass an answer on: this much, and then so much for each of its values and characters.
const TRANSFER: Duration = Duration::from_millis(100);
const TRANSFER_A_VALUE: Duration = Duration::from_micros(1);
const KEPT_PRINTS: usize = 2048;
/// Bounds the memory that one answer can take in the harness.
const MAX_VALUES: usize = 6_000_000;

pub struct Session {
    child: Child,
    program: Program,
    limits: Limits,
    cancel: Cancel,
    /// Set if the program died before it was ready.
    died_at_start: Option<Stop>,
    failed: bool,
    /// What the solution took before it was ready. It counts towards the first case.
    early: Duration,
    /// By kata's own clock, since the last request was sent.
    spent: Duration,
    sent_at: Stopwatch,
    // After `child`, so that the process is gone before its folder is.
    _scratch: Scratch,
}

pub struct Reply {
    /// For all the calls together.
    pub elapsed: Duration,
    pub answer: Value,
    /// The name of a type in the answer that the driver read as a list.
    pub converted: Option<String>,
}

pub type Outcome = Result<Reply, Failure>;

impl Session {
    pub fn start(program: &Program, limits: Limits, cancel: &Cancel) -> Result<Self> {
        // Deep enough for 100,000 calls, and small enough that endless recursion is a stack
        // overflow before it is a memory limit.
        let memory = MemoryLimits {
            memory: limits.memory,
            stack: (limits.memory / 4).clamp(8 * MIB, 128 * MIB),
        };
        let (launch, scratch) = program.launch(memory)?;
        let mut child = Child::start(&launch, KEPT_PRINTS, cancel)?;
        let died_at_start = child.next_line(Allowance::patient(PATIENCE))?.err();
        if matches!(died_at_start, Some(Stop::Exited(_) | Stop::Time { .. })) {
            let Prints { stdout, stderr } = child.take_prints();
            let language = program.language.title();
            bail!(
                "{language} did not start; try `kata doctor`, or a higher --memory-limit\n{stdout}{stderr}"
            );
        }
        let early = match backend(program.language).can_run_before_ready() {
            true => child.last_wait.saturating_sub(LOADING),
            false => Duration::ZERO,
        };
        // What an idle runtime holds is not the solution's.
        let idle = child.measure_memory().min(64 * MIB);
        child.memory_limit = limits.memory + idle + backend(program.language).overhead(memory);
        Ok(Self {
            child,
            program: program.clone(),
            limits,
            cancel: cancel.clone(),
            died_at_start,
            failed: false,
            early,
            spent: Duration::ZERO,
            sent_at: Stopwatch::start(),
            _scratch: scratch,
        })
    }

    /// Calls the solution once. Gives its answer or its failure, and what it printed.
    pub fn ask(&mut self, case: &Case) -> Result<(Outcome, Prints)> {
        self.send_all([case])?;
        let (mut outcome, prints) = self.receive(case)?;
        // The driver shares a process with the solution, so its word holds only within the clock's.
        if let Ok(reply) = &mut outcome {
            let overhead = transfer(case.input.iter().chain([&reply.answer]));
            reply.elapsed =
                reply.elapsed.clamp(self.spent.saturating_sub(overhead), self.sent_at.elapsed());
        }
        Ok((outcome, prints))
    }

    /// Sends many inputs at once, so that the solution never waits for kata. Their prints cannot
    /// be told apart.
    pub fn send_all<'a>(&mut self, cases: impl IntoIterator<Item = &'a Case>) -> Result<()> {
        let mut requests = Vec::new();
        for case in cases {
            write_request(&mut requests, &case.input, 1, true)?;
        }
        // In a crowd, staying awake takes a core from another solution.
        self.send(requests, self.limits.patient);
        Ok(())
    }

    /// The answer to `case`, which is the next of those that were sent.
    pub fn receive(&mut self, case: &Case) -> Result<(Outcome, Prints)> {
        let heard = self.listen(&case.input, case.expected.as_ref())?;
        Ok(self.conclude(heard))
    }

    /// The time that `calls` calls take together; their answers are not sent.
    pub fn time(&mut self, input: &[Value], calls: u32) -> Result<Result<Duration, Failure>> {
        let mut request = Vec::new();
        write_request(&mut request, input, calls, false)?;
        // A busy harness slows a child that shares its core, so timing runs are awaited asleep.
        self.send(request, false);
        let heard = self.listen(input, None)?;
        Ok(self.conclude(heard).0.map(|reply| reply.elapsed))
    }

    /// By kata's own clock, since the last request was sent.
    pub fn spent(&self) -> Duration {
        self.spent
    }

    pub(super) fn echo(&mut self, echo: process::Echo) {
        self.child.echo = Some(echo);
    }

    pub fn peak_memory(&mut self) -> u64 {
        self.child.measure_memory()
    }

    /// Changes the time limit for later calls.
    pub fn allow(&mut self, time: Duration) {
        self.limits.time = time;
    }

    fn send(&mut self, requests: Vec<u8>, stays_awake: bool) {
        (self.child.spins, self.spent, self.sent_at) =
            (stays_awake, Duration::ZERO, Stopwatch::start());
        self.child.send(requests);
    }

    fn conclude(&mut self, heard: Result<Reply, Ending>) -> (Outcome, Prints) {
        let prints = self.child.take_prints();
        let outcome = heard.map_err(|ending| self.explain(ending, &prints.stderr));
        self.failed |= outcome.is_err();
        (outcome, prints)
    }

    fn listen(
        &mut self,
        input: &[Value],
        expected: Option<&Value>,
    ) -> Result<Result<Reply, Ending>> {
        if let Some(stop) = self.died_at_start {
            return Ok(Err(Ending::Stopped(stop)));
        }
        let (mut elapsed, mut addresses, mut converted) = (None, None, None);
        let Some(mut left) = self.limits.time.checked_sub(std::mem::take(&mut self.early)) else {
            return Ok(Err(Ending::Stopped(Stop::Time { starved: false })));
        };
        left += transfer(input) - TRANSFER;
        // `converted`, `time` and `addresses` may come before the line that settles it.
        for _ in 0..4 {
            let allowance = Allowance { time: left, patient: self.limits.patient };
            let line = match self.child.next_line(allowance)? {
                Ok(line) => line,
                Err(stop) => return Ok(Err(Ending::Stopped(stop))),
            };
            self.spent += self.child.last_wait;
            left = left.saturating_sub(self.child.last_wait);
            if memchr::memchr_iter(b',', &line).count() > MAX_VALUES {
                return Ok(Err(Ending::Stopped(Stop::LongLine)));
            }
            let line = String::from_utf8_lossy(&line);
            let (kind, json) = line.split_once(' ').unwrap_or_default();
            let words = || serde_json::from_str::<String>(json).unwrap_or_else(|_| json.to_owned());
            match (kind, elapsed) {
                ("time", None) => {
                    let took = Duration::from_nanos(json.parse().unwrap_or_default());
                    if took > Duration::from_millis(1)
                        && self.child.measure_memory() > self.child.memory_limit
                    {
                        return Ok(Err(Ending::Stopped(Stop::Memory)));
                    }
                    // Whatever the solution does from here on is still within its limit.
                    left += transfer(expected);
                    elapsed = Some(took);
                }
                ("answer", Some(elapsed)) => {
                    let unreadable =
                        |_| Value::Other("<broken text, or lists nested too deep>".into());
                    let answer = serde_json::from_str(json).unwrap_or_else(unreadable);
                    return Ok(Ok(Reply { elapsed, answer, converted }));
                }
                ("converted", None) => converted = Some(words()),
                ("addresses", _) => addresses = Some(words()),
                ("error", _) => return Ok(Err(Ending::Error { message: words(), addresses })),
                ("syntax", _) => return Ok(Err(Ending::Syntax(words()))),
                ("signature", _) => return Ok(Err(Ending::Signature(words()))),
                ("memory", _) => return Ok(Err(Ending::Stopped(Stop::Memory))),
                _ => break,
            }
        }
        let message = "the solution wrote to file descriptor 4, which carries its answer".into();
        Ok(Err(Ending::Error { message, addresses: None }))
    }

    fn explain(&self, ending: Ending, stderr: &str) -> Failure {
        let backend = backend(self.program.language);
        match ending {
            Ending::Stopped(stop) => Failure::of_stop(stop, backend.explain(stderr), &self.limits),
            Ending::Syntax(message) => Failure::new(Verdict::CompileError, message),
            Ending::Signature(message) => {
                let expected = backend.declaration(&self.program.contract.signature, "...");
                Failure::crash(format!(
                    "{message}\nThe problem declares the function as:\n\n{expected}"
                ))
            }
            Ending::Error { message, addresses: None } => Failure::crash(message),
            Ending::Error { message, .. } if message.contains(SOLUTION) => Failure::crash(message),
            Ending::Error { mut message, addresses: Some(addresses) } => {
                if let Some(Crash::Other(words)) = backend.explain(stderr) {
                    message = words.into();
                }
                let places = self.program.locate(&addresses, &self.cancel).unwrap_or_default();
                let own = |place: &&str| {
                    place.starts_with(SOLUTION)
                        && !place.ends_with([':', '?'])
                        && !place.ends_with(":0")
                };
                let place = places.lines().filter_map(|line| line.split(' ').next()).find(own);
                Failure::crash(
                    place.map_or(message.clone(), |place| format!("{message}\n  at {place}")),
                )
            }
        }
    }
}

fn write_request(out: &mut Vec<u8>, input: &[Value], calls: u32, wants_answer: bool) -> Result<()> {
    write!(out, "{calls} {} ", u8::from(wants_answer))?;
    serde_json::to_writer(&mut *out, input)?;
    out.push(b'\n');
    Ok(())
}

/// The time that a driver may take to read or write `values`.
fn transfer<'a>(values: impl IntoIterator<Item = &'a Value>) -> Duration {
    TRANSFER + TRANSFER_A_VALUE * values.into_iter().map(Value::bulk).sum::<usize>() as u32
}

impl Drop for Session {
    fn drop(&mut self) {
        // Only after a failure: the sweep is not free, and one always runs when kata exits.
        if self.failed {
            self.child.end();
            process::end_strays();
        }
    }
}

enum Ending {
    Stopped(Stop),
    Error { message: String, addresses: Option<String> },
    Syntax(String),
    Signature(String),
}
