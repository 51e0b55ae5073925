//! One running solution, asked for one answer at a time.

use std::time::Duration;

use anyhow::{Result, bail};
use tempfile::TempDir;

use super::Limits;
use super::failure::Failure;
use crate::language::{Crash, Program, Room, SOLUTION, backend};
use crate::model::files::MIB;
use crate::model::{Value, Verdict};
use crate::process::{self, Allowance, Cancel, Child, Prints, Stop};

/// For the runtime's start and for an answer's transfer, neither of which is the solution's time.
const PATIENCE: Duration = Duration::from_secs(20);
const KEPT_PRINTS: usize = 2048;
/// Bounds the memory that one answer can take in the harness.
const MAX_VALUES: usize = 6_000_000;

pub struct Session<'a> {
    child: Child,
    program: &'a Program,
    limits: Limits,
    cancel: Cancel,
    /// Set if the program died before it was ready.
    stillborn: Option<Stop>,
    failed: bool,
    // After `child`, so that the process is gone before its folder is.
    _scratch: TempDir,
}

pub struct Reply {
    /// For all the calls together.
    pub elapsed: Duration,
    pub answer: Value,
}

impl<'a> Session<'a> {
    pub fn start(program: &'a Program, limits: Limits, cancel: &Cancel) -> Result<Self> {
        // Deep enough for 100,000 calls, and small enough that endless recursion is a stack
        // overflow before it is a memory limit.
        let room =
            Room { memory: limits.memory, stack: (limits.memory / 4).clamp(8 * MIB, 128 * MIB) };
        let (launch, scratch) = program.launch(room)?;
        let mut child = Child::start(&launch, KEPT_PRINTS, cancel)?;
        let stillborn = child.next_line(Allowance::patient(PATIENCE))?.err();
        if matches!(stillborn, Some(Stop::Exited(_) | Stop::Time { .. })) {
            let Prints { stdout, stderr } = child.take_prints();
            let language = program.language.title();
            bail!(
                "{language} did not start; try `kata doctor`, or a higher --memory-limit\n{stdout}{stderr}"
            );
        }
        // What an idle runtime holds is not the solution's.
        let idle = child.measure_memory().min(64 * MIB);
        child.memory_limit = limits.memory + idle + backend(program.language).overhead(room);
        Ok(Self {
            child,
            program,
            limits,
            cancel: cancel.clone(),
            stillborn,
            failed: false,
            _scratch: scratch,
        })
    }

    /// Calls the solution once. Gives its answer or its failure, and what it printed.
    pub fn ask(&mut self, input: &[Value]) -> Result<(Result<Reply, Failure>, Prints)> {
        self.request(input, 1, true)
    }

    /// The time that `calls` calls take together; their answers are not sent.
    pub fn time(&mut self, input: &[Value], calls: u32) -> Result<Result<Duration, Failure>> {
        Ok(self.request(input, calls, false)?.0.map(|reply| reply.elapsed))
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

    fn request(
        &mut self,
        input: &[Value],
        calls: u32,
        answered: bool,
    ) -> Result<(Result<Reply, Failure>, Prints)> {
        let mut request = format!("{calls} {} ", u8::from(answered)).into_bytes();
        serde_json::to_writer(&mut request, input)?;
        request.push(b'\n');
        // A busy harness slows a child that shares its core, so timing runs are awaited asleep.
        self.child.spins = answered;
        self.child.send(request);
        let heard = self.listen()?;
        let prints = self.child.take_prints();
        let outcome = heard.map_err(|ending| self.explain(ending, &prints.stderr));
        self.failed |= outcome.is_err();
        Ok((outcome, prints))
    }

    fn listen(&mut self) -> Result<Result<Reply, Ending>> {
        if let Some(stop) = self.stillborn {
            return Ok(Err(Ending::Stopped(stop)));
        }
        let (mut elapsed, mut addresses) = (None, None);
        // `addresses` or `time` may come before the line that settles it.
        for _ in 0..3 {
            let allowance = match elapsed {
                None => Allowance { time: self.limits.time, patient: self.limits.patient },
                Some(_) => Allowance::patient(PATIENCE),
            };
            let line = match self.child.next_line(allowance)? {
                Ok(line) => line,
                Err(stop) => return Ok(Err(Ending::Stopped(stop))),
            };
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
                    elapsed = Some(took);
                }
                ("answer", Some(elapsed)) => {
                    let unreadable =
                        |_| Value::Other("<broken text, or lists nested too deep>".into());
                    let answer = serde_json::from_str(json).unwrap_or_else(unreadable);
                    return Ok(Ok(Reply { elapsed, answer }));
                }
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
                let expected = backend.declaration(&self.program.signature, "...");
                Failure::crash(format!(
                    "{message}\nThe problem declares the function as:\n\n{expected}"
                ))
            }
            Ending::Error { message, addresses: None } => Failure::crash(message),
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

impl Drop for Session<'_> {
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
