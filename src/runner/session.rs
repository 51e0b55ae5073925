//! One running solution, asked for one answer at a time.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::channel::{Channel, Extra, Heard, Space};
use super::failure::Failure;
use super::round_trip::Encoded;
use super::{Limits, notes};
use crate::judge::{Flaw, read_answer, read_loosely};
use crate::language::{Program, backend};
use crate::model::plan::Plan;
use crate::model::{Signature, Value};
use crate::problem::Case;
use crate::process::{Cancel, Echo, Mark, Prints, Stopwatch};

/// To pass an answer on: this much, and then so much for each of its values and characters.
const TRANSFER: Duration = Duration::from_millis(100);
const TRANSFER_A_VALUE: Duration = Duration::from_micros(1);
/// A node is several numbers on the way, and an object to make or to look up.
const VALUES_A_NODE: usize = 8;

pub struct Session {
    main: Channel,
    /// A codec decodes in a process of its own, where nothing but the text can reach it.
    decoder: Option<Channel>,
    program: Program,
    cancel: Cancel,
    sent_at: Stopwatch,
}

pub struct Reply {
    /// For all the calls together.
    pub elapsed: Duration,
    pub answer: Value,
    /// What makes the answer wrong, whatever was expected.
    pub flaw: Option<Flaw>,
    /// A note on something in the answer that was read as another type.
    pub converted: Option<String>,
    /// The start of the text that a codec made.
    pub encoded: Option<String>,
    pub space: Option<Space>,
}

pub type Outcome = Result<Reply, Failure>;

/// How many calls to make on one input, and what to send back besides their time.
#[derive(Clone, Copy)]
struct Asking {
    calls: u32,
    wants: Wants,
}

/// Each has its number in a request.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wants {
    Nothing,
    Answer,
    /// With an answer, which only a decoder has a use for.
    Space,
}

const ONE_ANSWER: Asking = Asking { calls: 1, wants: Wants::Answer };

impl Session {
    pub fn start(program: &Program, limits: Limits, cancel: &Cancel) -> Result<Self> {
        let is_codec = matches!(&program.contract.signature.plan, Plan::Class(it) if it.is_codec);
        let start = || Channel::start(program, limits, cancel);
        Ok(Self {
            main: start()?,
            decoder: is_codec.then(start).transpose()?,
            program: program.clone(),
            cancel: cancel.clone(),
            sent_at: Stopwatch::start(),
        })
    }

    /// The one that is `running`, or else a new one.
    pub fn or_start(
        running: Option<Self>,
        program: &Program,
        limits: Limits,
        cancel: &Cancel,
    ) -> Result<Self> {
        running.map_or_else(|| Self::start(program, limits, cancel), Ok)
    }

    /// Calls the solution once. Gives its answer or its failure, and what it printed.
    pub fn ask(&mut self, case: &Case) -> Result<(Outcome, Prints)> {
        self.send_all([case])?;
        let (mut outcome, prints) = self.receive(case)?;
        // The driver shares a process with the solution, so its word holds only within the clock's.
        if let Ok(reply) = &mut outcome {
            let Extra { for_input, for_answer, .. } = self.extra(&case.input, Some(&reply.answer));
            let least = self.spent().saturating_sub(for_input + for_answer);
            reply.elapsed = reply.elapsed.max(least).min(self.sent_at.elapsed());
        }
        Ok((outcome, prints))
    }

    /// Sends many inputs at once, so that the solution never waits for kata. Their prints cannot
    /// be told apart.
    pub fn send_all<'a>(&mut self, cases: impl IntoIterator<Item = &'a Case>) -> Result<()> {
        let mut requests = Vec::new();
        for case in cases {
            self.write_request(&mut requests, &case.input, ONE_ANSWER)?;
        }
        // In a crowd, staying awake takes a core from another solution.
        self.send(requests, self.main.limits.patient);
        Ok(())
    }

    /// The answer to `case`, which is the next of those that were sent.
    pub fn receive(&mut self, case: &Case) -> Result<(Outcome, Prints)> {
        self.listen(&case.input, case.expected.as_ref(), ONE_ANSWER)
    }

    /// The time that `calls` calls take together, less any wait for a CPU. No answer is sent.
    pub fn time(&mut self, input: &[Value], calls: u32) -> Result<Result<Duration, Failure>> {
        let (limits, leaks) = (self.main.limits, backend(self.program.language).leaks());
        if leaks && !self.signature().is_plain() && self.peak_memory() > limits.memory / 4 {
            *self = Self::start(&self.program, limits, &self.cancel)?;
        }
        Ok(self.measure(input, Asking { calls, wants: Wants::Nothing })?.map(|it| it.elapsed))
    }

    /// For a new process of a counting build. Some drivers count the heap and the stack on a call each.
    pub fn space(mut self, input: &[Value]) -> Result<Option<Space>> {
        let reply = self.measure(input, Asking { calls: 2, wants: Wants::Space })?;
        Ok(reply.ok().and_then(|it| it.space))
    }

    fn measure(&mut self, input: &[Value], asking: Asking) -> Result<Outcome> {
        let mut request = Vec::new();
        self.write_request(&mut request, input, asking)?;
        // A busy harness slows a child that shares its core, so timing runs are awaited asleep.
        self.send(request, false);
        Ok(self.listen(input, None, asking)?.0)
    }

    /// Has the driver take `source` for the solution, and outlive its exceptions from now on. Java's
    /// takes the number of a copy that it was built with.
    pub fn replace_source(&mut self, source: &str) {
        let request = format!("0 0 {}\n", serde_json::Value::from(source));
        self.channels().for_each(|channel| channel.child.send(request.clone().into_bytes()));
    }

    /// Has the driver of a replaced source end the next call after `time`, which saves a new process.
    pub fn give_up_after(&mut self, time: Duration) {
        let request = format!("0 1 {:.4}\n", time.as_secs_f64());
        self.channels().for_each(|channel| channel.child.send(request.clone().into_bytes()));
    }

    /// Whether the last failure was an exception that the driver caught.
    pub fn was_caught(&mut self) -> bool {
        self.channels().any(|channel| channel.was_caught)
    }

    /// By kata's own clock, since the last request was sent.
    pub fn spent(&self) -> Duration {
        self.main.spent + self.decoder.as_ref().map_or(Duration::ZERO, |decoder| decoder.spent)
    }

    /// The present moment, for [`Self::has_taken`].
    pub fn marks(&mut self) -> Vec<Mark> {
        self.channels().map(|channel| channel.child.mark()).collect()
    }

    /// Whether the requests that were sent at `marks` have taken more than `time` together.
    pub fn has_taken(&mut self, time: Duration, marks: &[Mark]) -> bool {
        if self.spent() <= time {
            return false;
        }
        // Short waits are not corrected for a busy machine one by one.
        let is_patient = self.main.limits.patient;
        let each = self.channels().zip(marks).map(|(it, mark)| it.child.charged_since(mark));
        !is_patient || each.sum::<Duration>() > time
    }

    pub(super) fn echo(&mut self, echo: impl Fn(&str, bool) + Clone + Send + 'static) {
        self.channels()
            .for_each(|channel| channel.child.echo = Some(Box::new(echo.clone()) as Echo));
    }

    pub fn peak_memory(&mut self) -> u64 {
        self.channels().map(|channel| channel.child.measure_memory()).max().unwrap_or(0)
    }

    /// Changes the time limit for later calls.
    pub fn allow(&mut self, time: Duration) {
        self.channels().for_each(|channel| channel.limits.time = time);
    }

    /// Gives up any call that has not ended by then.
    pub fn stop_at(&mut self, deadline: Instant) {
        self.channels().for_each(|channel| channel.deadline = Some(deadline));
    }

    /// How much of the last lone call of [`Self::time`] may have gone on freeing its input.
    pub fn freeing(&self) -> Duration {
        self.main.freeing
    }

    fn signature(&self) -> &Signature {
        &self.program.contract.signature
    }

    fn channels(&mut self) -> impl Iterator<Item = &mut Channel> {
        [&mut self.main].into_iter().chain(&mut self.decoder)
    }

    fn write_request(&self, out: &mut Vec<u8>, input: &[Value], asking: Asking) -> Result<()> {
        // The decoder needs the encoder's answer.
        let least = if self.decoder.is_some() { Wants::Answer } else { Wants::Nothing };
        write!(out, "{} {} ", asking.calls, asking.wants.max(least) as u8)?;
        serde_json::to_writer(&mut *out, &self.signature().request(input))?;
        out.push(b'\n');
        Ok(())
    }

    fn send(&mut self, requests: Vec<u8>, stays_awake: bool) {
        for channel in self.channels() {
            (channel.child.spins, channel.spent, channel.was_caught) =
                (stays_awake, Duration::ZERO, false);
        }
        self.sent_at = Stopwatch::start();
        self.main.child.send(requests);
    }

    /// The time that a driver may take to read `input` and to write `answer`.
    fn extra(&self, input: &[Value], answer: Option<&Value>) -> Extra {
        let (mut read, mut written) =
            (input.iter().map(Value::bulk).sum(), answer.map_or(0, Value::bulk));
        if !self.signature().is_plain() {
            // The input's nodes are looked up, and may all be sent back.
            (read, written) = (read * VALUES_A_NODE, (read + written) * VALUES_A_NODE);
        }
        let [for_input, for_answer] =
            [read, written].map(|values| TRANSFER_A_VALUE * values as u32);
        Extra { for_input, for_answer: TRANSFER + for_answer, used: Duration::ZERO }
    }

    fn listen(
        &mut self,
        input: &[Value],
        expected: Option<&Value>,
        asking: Asking,
    ) -> Result<(Outcome, Prints)> {
        let (extra, before) = (self.extra(input, expected), self.main.spent);
        let (mut heard, mut prints) = self.main.receive(extra)?;
        let (mut encoded, mut passed_on) = (None, None);
        if let (Some(decoder), Ok(first)) = (&mut self.decoder, &heard) {
            let Some(made) = Encoded::read(&first.json, input) else {
                return Ok((Ok(self.not_a_string(first)), prints));
            };
            passed_on = made.note(&self.program.contract.signature.plan.entry_point().name);
            let head = format!("{} {} ", asking.calls, asking.wants as u8);
            decoder.child.send([head.as_bytes(), &made.request, b"\n"].concat());
            encoded = Some(made.shown);
            // The driver's own figure includes any wait for a CPU.
            let spent = self.main.spent - before;
            let least = spent.saturating_sub(extra.for_input + extra.for_answer);
            let used = first.elapsed.clamp(least, spent);
            let (second, more) = decoder.receive(Extra { used, ..extra })?;
            prints = Prints {
                stdout: prints.stdout + &more.stdout,
                stderr: prints.stderr + &more.stderr,
            };
            heard = second.map(|second| Heard {
                elapsed: first.elapsed.saturating_add(second.elapsed),
                space: [first.space, second.space]
                    .into_iter()
                    .flatten()
                    .max_by_key(|it| it.heap + it.stack),
                ..second
            });
        }
        let read = |Heard { elapsed, json, converted, space }| {
            let mut converted = converted.as_deref().map(notes::read_as_list).or(passed_on);
            let (answer, flaw) = if asking.wants == Wants::Answer {
                let (signature, mut sent) = (self.signature(), parse(&json));
                let loosely = read_loosely(&signature.plan, self.program.language, &mut sent);
                converted = converted.or(loosely);
                read_answer(signature, input, sent)
            } else {
                (Value::Null, None)
            };
            Reply { elapsed, answer, flaw, converted, encoded, space }
        };
        Ok((heard.map(read), prints))
    }

    fn not_a_string(&self, heard: &Heard) -> Reply {
        let sent = parse(&heard.json);
        let given =
            sent.items().first().and_then(|results| results.items().first()).unwrap_or(&sent);
        let name = &self.signature().plan.entry_point().name;
        let flaw =
            Flaw::new(format!("`{name}` returned {}, and must return a string", given.preview(30)));
        Reply {
            elapsed: heard.elapsed,
            answer: Value::Null,
            flaw: Some(flaw),
            converted: None,
            encoded: None,
            space: None,
        }
    }
}

fn parse(json: &[u8]) -> Value {
    let unreadable = |_| Value::Other("<broken text, or lists nested too deep>".into());
    serde_json::from_str(&String::from_utf8_lossy(json)).unwrap_or_else(unreadable)
}
