//! Runs many edited copies of one solution, with as few builds and processes as each language allows.

use std::time::Duration;

use anyhow::Result;

use super::{Runner, Session, Suite};
use crate::language::{Copies, Program, Switch, backend};
use crate::model::{Language, Value, Verdict};
use crate::problem::Case;
use crate::process::Cancel;
use crate::syntax::variants::{bundle, can_bundle};
use crate::syntax::{Edit, Source, apply};

/// For a driver to give a call up, before its process is ended.
const GRACE: Duration = Duration::from_millis(25);
/// Right code cannot recurse far on an input with no more items than this, and no greater argument.
const SMALL: usize = 500;

/// A copy that is ready to run.
#[derive(Clone)]
pub struct Variant {
    program: Program,
    /// What a running driver is sent to switch to this copy. Without it, each has its own process.
    switch: Option<String>,
}

/// Makes copies of one source.
pub struct Variants<'a> {
    pub original: &'a Program,
    pub source: &'a Source,
    pub cancel: &'a Cancel,
    /// For want of confinement, no copy is made that is not known to be harmless.
    pub only_harmless: bool,
}

impl Variants<'_> {
    /// How many are best made at once.
    pub fn batch(&self) -> usize {
        match copies_in(self.source.language).switch {
            Switch::SendSource(_) => 4,
            Switch::SendScript { .. } | Switch::SendNumber | Switch::Restart => {
                (60_000 / self.source.text.len().max(1)).clamp(8, 100)
            }
        }
    }

    pub fn needs_builds(&self) -> bool {
        !matches!(copies_in(self.source.language).switch, Switch::SendSource(_))
    }

    /// The file as it is.
    pub fn unchanged(&self) -> Variant {
        let switch = match copies_in(self.source.language).switch {
            Switch::SendSource(text_of) => Some(text_of(self.source)),
            // No branch has this number, but the driver then outlives exceptions.
            Switch::SendNumber => Some("1".into()),
            Switch::SendScript { .. } => self.original.compiled_script().ok(),
            Switch::Restart => None,
        };
        let mut program = self.original.clone();
        program.variant = Some(0);
        Variant { program, switch }
    }

    /// One for each list of edits; `None` where the copy does not compile, or may not run.
    pub fn make(&self, copies: &[Vec<Edit>]) -> Result<Vec<Option<Variant>>> {
        let (fits, mut made, mut bundled) =
            (can_bundle(self.source), vec![None; copies.len()], Vec::new());
        for (at, edits) in copies.iter().enumerate() {
            self.cancel.check()?;
            let copy = Source::parse(self.source.language, apply(&self.source.text, edits.clone()));
            let switch = match copies_in(copy.language).switch {
                // A syntax error would end the driver, or hide the other copies' errors.
                _ if copy.is_flawed && !self.source.is_flawed => continue,
                // An edit can bring in a name, or take away the definition that made one the file's own.
                _ if self.only_harmless && copy.doubt().is_some() => continue,
                Switch::SendSource(text_of) => text_of(&copy),
                Switch::SendNumber | Switch::Restart if !fits(edits) => {
                    made[at] = self.alone(&copy)?;
                    continue;
                }
                Switch::SendScript { .. } | Switch::SendNumber | Switch::Restart => {
                    bundled.push((at + 1, edits.clone()));
                    continue;
                }
            };
            made[at] = Some(Variant { program: self.original.clone(), switch: Some(switch) });
        }
        self.together(bundled, &mut made)?;
        Ok(made)
    }

    fn alone(&self, copy: &Source) -> Result<Option<Variant>> {
        Ok(self
            .original
            .rebuilt(copy, self.cancel)?
            .ok()
            .map(|program| Variant { program, switch: None }))
    }

    /// Builds until no copy is left that the compiler objects to.
    fn together(
        &self,
        mut copies: Vec<(usize, Vec<Edit>)>,
        made: &mut [Option<Variant>],
    ) -> Result<()> {
        let language = self.source.language;
        while !copies.is_empty() {
            let bundle = match copies_in(language).switch {
                Switch::SendScript { joined, .. } => joined(self.source, &copies),
                Switch::SendSource(_) | Switch::SendNumber | Switch::Restart => {
                    bundle(self.source, &copies)
                }
            };
            let faulty =
                match self.original.rebuilt(&Source::parse(language, bundle.text), self.cancel)? {
                    Ok(program) => {
                        return copies.iter().try_for_each(|&(number, _)| {
                            made[number - 1] = self.chosen(&program, number)?;
                            Ok(())
                        });
                    }
                    Err(lines) => lines,
                };
            let is_faulty = |number| {
                bundle.lines.iter().any(|(own, lines)| {
                    *own == number && faulty.iter().any(|it| lines.contains(it))
                })
            };
            let count = copies.len();
            copies.retain(|(number, _)| !is_faulty(*number));
            if copies.len() < count {
                continue;
            }
            // No copy is to blame: the whole is too large, or this file cannot be bundled.
            if let [(number, edits)] = &copies[..] {
                made[number - 1] =
                    self.alone(&Source::parse(language, apply(&self.source.text, edits.clone())))?;
                break;
            }
            let later = copies.split_off(count / 2);
            self.together(std::mem::replace(&mut copies, later), made)?;
        }
        Ok(())
    }

    fn chosen(&self, bundle: &Program, number: usize) -> Result<Option<Variant>> {
        let mut program = bundle.clone();
        let switch = match copies_in(program.language).switch {
            Switch::SendNumber => Some(number.to_string()),
            Switch::SendScript { script_of, .. } => {
                // The original's process then serves every batch.
                let Some(script) = script_of(&bundle.compiled_script()?, number) else {
                    return Ok(None);
                };
                program = self.original.clone();
                Some(script)
            }
            Switch::SendSource(_) | Switch::Restart => {
                program.variant = Some(number);
                None
            }
        };
        Ok(Some(Variant { program, switch }))
    }
}

/// What came of one case.
pub struct Tried {
    pub verdict: Verdict,
    pub took: Duration,
    pub stderr: String,
}

/// Runs one copy after another, and keeps the process for as long as it lives.
pub struct VariantRunner<'a> {
    suite: &'a Suite,
    runner: &'a Runner,
    variant: Option<Variant>,
    session: Option<Session>,
    /// The process has yet to hear of the copy.
    must_switch: bool,
    /// The process has the tighter limits for small inputs.
    is_tight: bool,
}

impl<'a> VariantRunner<'a> {
    pub fn new(runner: &'a Runner, suite: &'a Suite) -> Self {
        Self { suite, runner, variant: None, session: None, must_switch: true, is_tight: false }
    }

    pub fn switch_to(&mut self, variant: Variant) {
        let shares = |old: &Variant| {
            variant.switch.is_some() && old.program.folder() == variant.program.folder()
        };
        self.session = self.session.take().filter(|_| self.variant.as_ref().is_some_and(shares));
        (self.variant, self.must_switch) = (Some(variant), true);
    }

    /// The least time to give a call. It is longer where running out of it costs a process.
    pub fn least_time(&self) -> Duration {
        let is_cheap =
            self.variant.as_ref().is_some_and(|it| copies_in(it.program.language).gives_up);
        Duration::from_millis(if is_cheap { 3 } else { 10 })
    }

    pub fn restart(&mut self) {
        self.session = None;
    }

    pub fn run(&mut self, case: &Case, time: Duration) -> Result<Tried> {
        let tried = self.run_once(case, time)?;
        if tried.verdict == Verdict::RuntimeError && self.is_tight && !is_small(case) {
            // It may only have recursed deeply, as `check` allows.
            self.restart();
            return self.run_once(case, time);
        }
        Ok(tried)
    }

    fn run_once(&mut self, case: &Case, mut time: Duration) -> Result<Tried> {
        let Variant { program, switch } = self.variant.as_ref().expect("a copy was chosen");
        let copies = copies_in(program.language);
        let is_fresh = self.session.is_none();
        let mut session = Session::or_start(
            self.session.take(),
            program,
            self.suite.limits,
            &self.runner.cancel,
        )?;
        self.is_tight &= !is_fresh;
        if is_fresh || self.must_switch {
            match (switch, copies.for_small_inputs) {
                (Some(text), Some(line)) if is_small(case) => {
                    self.is_tight = true;
                    session.replace_source(&format!("{text}\n{line}"));
                }
                (Some(text), _) => session.replace_source(text),
                (None, _) => {}
            }
        }
        let is_loading = std::mem::take(&mut self.must_switch) || is_fresh;
        if switch.is_some() && copies.gives_up {
            session.give_up_after(time + Duration::from_millis(if is_fresh { 10 } else { 0 }));
            time += GRACE;
        }
        time += if is_loading { copies.loading } else { Duration::ZERO };
        session.allow(time.min(self.suite.limits.time));
        let (mut outcome, prints) = session.ask(case)?;
        let took = session.spent();
        let lives = outcome.is_ok() || switch.is_some() && session.was_caught();
        self.session = lives.then_some(session);
        Ok(Tried {
            verdict: self.runner.verdict(self.suite, case, &mut outcome)?,
            took,
            stderr: prints.stderr,
        })
    }
}

fn is_small(case: &Case) -> bool {
    let size = |value: &Value| match value {
        Value::Int(number) => number.unsigned_abs().min(SMALL as u64 + 1) as usize,
        other => other.bulk(),
    };
    !case.is_generated && case.input.iter().map(size).sum::<usize>() <= SMALL
}

fn copies_in(language: Language) -> &'static Copies {
    &backend(language).habits().copies
}
